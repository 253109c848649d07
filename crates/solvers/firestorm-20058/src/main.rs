//! 20058 Magician Shark and Firestorm: <https://www.acmicpc.net/problem/20058>
//!
//! A row has at most 64 cells, so store it as one 64-bit word for each binary digit of the amounts.
//! Both phases then treat a whole row at once: a quarter turn is a few masks and shifts at each
//! scale, and melting is a subtraction with borrows. O(Q·N·2^N) operations on rows.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Flood, Grid, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { ice, levels }: Puzzle) -> String {
    let mut digits = to_digits(&ice);
    for level in levels {
        rotate(&mut digits, level);
        melt(&mut digits);
    }
    let ice = to_amounts(&digits);
    format!("{}\n{}", ice.cells().iter().sum::<i32>(), largest_chunk(&ice))
}

struct Puzzle {
    ice: Grid<i32>,
    levels: Vec<i32>,
}

/// A row of `DIGITS` words for each row of the board. Bit `col` of word `digit` is that binary
/// digit of the amount in that column.
type Digits = Grid<u64>;

/// Amounts start at 100 or less and only fall, so 7 would do; 8 fill whole vector registers.
const DIGITS: usize = 8;

const LONGEST_SIDE: usize = 64;

/// To turn a block, move its four quarters one place clockwise and then turn each of them.
fn rotate(digits: &mut Digits, level: i32) {
    for scale in (0..level).rev() {
        move_quarters(digits.cells_mut(), 1 << scale);
    }
}

/// Moves the quarters of every block of side 2 × `half` one place clockwise, without turning them.
fn move_quarters(words: &mut [u64], half: usize) {
    // The left half of every block: …01010101 for a half of 1, …00110011 for 2, and so on.
    let left = u64::MAX / ((1 << half) + 1);
    for band in words.chunks_exact_mut(2 * half * DIGITS) {
        let (upper, lower) = band.split_at_mut(half * DIGITS);
        for (top, bottom) in upper.iter_mut().zip(lower) {
            let (top_left, top_right) = (*top & left, *top & !left);
            let (bottom_left, bottom_right) = (*bottom & left, *bottom & !left);
            *top = bottom_left | top_left << half;
            *bottom = bottom_right >> half | top_right;
        }
    }
}

fn melt(digits: &mut Digits) {
    // Fixed before any cell melts, with a row of no ice above the board and another below.
    let mut icy = [0; LONGEST_SIDE + 2];
    for (icy, row) in icy[1..].iter_mut().zip(digits.cells().chunks_exact(DIGITS)) {
        *icy = row.iter().fold(0, |any, digit| any | digit);
    }
    for (row, icy) in digits.cells_mut().chunks_exact_mut(DIGITS).zip(icy.windows(3)) {
        let (above, here, below) = (icy[0], icy[1], icy[2]);
        let (left, right) = (here << 1, here >> 1);
        // Three neighbours out of four are one opposite pair and at least one of the other.
        let safe = (above & below & (left | right)) | (left & right & (above | below));
        subtract_one(row, here & !safe);
    }
}

/// Takes 1 from the amount in each of `columns`. A digit that was 0 borrows from the next.
fn subtract_one(row: &mut [u64], mut columns: u64) {
    for digit in row {
        *digit ^= columns;
        columns &= *digit;
    }
}

fn largest_chunk(ice: &Grid<i32>) -> usize {
    let mut flood = Flood::new(ice.rows(), ice.cols());
    let icy = ice.find_all(|&amount| amount > 0);
    icy.iter().map(|&start| flood.region(start, |_, to| ice[to] > 0).len()).fold(0, usize::max)
}

fn to_digits(ice: &Grid<i32>) -> Digits {
    let mut digits = Grid::new(ice.rows(), DIGITS as i32, 0);
    for pos in ice.positions() {
        for (digit, word) in digits.row_mut(pos.row).iter_mut().enumerate() {
            *word |= (ice[pos] as u64 >> digit & 1) << pos.col;
        }
    }
    digits
}

fn to_amounts(digits: &Digits) -> Grid<i32> {
    Grid::from_fn(digits.rows(), digits.rows(), |pos| {
        let words = digits.row(pos.row).iter();
        words.rfold(0, |higher, word| 2 * higher + (word >> pos.col & 1) as i32)
    })
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let top_level = input.int("N", 2..=6)?;
    let casts = input.int("Q", 1..=1000)?;
    let ice = input.grid("ice", 1 << top_level, 1 << top_level, 0..=100)?;
    let mut levels = vec![0; casts as usize];
    input.fill("L", 0..=top_level as i16, &mut levels)?;
    Ok(Puzzle { ice, levels })
}
