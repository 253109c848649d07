//! 17825 Dice Yut: <https://www.acmicpc.net/problem/17825>
//!
//! The pieces are alike, so a position is only the set of squares that are taken and the number of
//! pieces on the start. Bringing in a new piece is then one choice, however many are waiting, which
//! leaves at most 43,947 of the 4¹⁰ games. Try them all, looking each move up in a table.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{set_bits, InputError, Scanner};

const PIECES: u32 = 4;

/// A square is its place in this table, since several show the same number.
#[rustfmt::skip] // A line for each stretch of the board.
const POINTS: [i32; FINISH + 1] = [
    0,                                      // 0: the start
    2, 4, 6, 8, 10, 12, 14, 16, 18, 20,     // 1 to 10: the outer track
    22, 24, 26, 28, 30, 32, 34, 36, 38,     // 11 to 19
    13, 16, 19,                             // 20 to 22: the shortcut from 10
    22, 24,                                 // 23 and 24: from 20
    28, 27, 26,                             // 25 to 27: from 30
    25, 30, 35, 40,                         // 28 to 31: the home run
    0,                                      // 32: the finish
];
const START: usize = 0;
const FINISH: usize = 32;

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(rolls: [i16; 10]) -> i32 {
    best_score(&rolls.map(moves_for), 0, PIECES)
}

/// The most that the remaining `turns` can score, with a piece on each square whose bit is in
/// `taken` and `waiting` more on the start.
fn best_score(turns: &[Moves], taken: u64, waiting: u32) -> i32 {
    let (moves, later) = (&turns[0], &turns[1..]);
    // Some move is always legal: ten rolls cannot finish four pieces, and the foremost is free.
    let mut best = 0;
    for from in set_bits(taken | (u64::from(waiting > 0) << START)) {
        let Move { lands_on, points } = moves[from];
        if taken & lands_on == 0 {
            let taken = (taken & !(1 << from)) | lands_on;
            let waiting = waiting - u32::from(from == START);
            let rest = if later.is_empty() { 0 } else { best_score(later, taken, waiting) };
            best = best.max(points + rest);
        }
    }
    best
}

#[derive(Clone, Copy)]
struct Move {
    /// The bit of the square where it ends. The finish has none: it takes any number of pieces.
    lands_on: u64,
    points: i32,
}

/// What one roll does to a piece on each square.
type Moves = [Move; FINISH];

fn moves_for(roll: i16) -> Moves {
    std::array::from_fn(|from| {
        let to = (1..roll).fold(first_arrow(from), |square, _| red_arrow(square));
        Move { lands_on: u64::from(to != FINISH) << to, points: POINTS[to] }
    })
}

/// A blue arrow counts only at the beginning of a move.
fn first_arrow(square: usize) -> usize {
    match square {
        5 => 20,
        10 => 23,
        15 => 25,
        _ => red_arrow(square),
    }
}

fn red_arrow(square: usize) -> usize {
    match square {
        // The outer track joins the home run at its 40, and the shortcuts at its 25.
        19 => 31,
        22 | 24 | 27 => 28,
        FINISH => FINISH,
        _ => square + 1,
    }
}

fn read(input: &mut Scanner) -> Result<[i16; 10], InputError> {
    let mut rolls = [0; 10];
    input.fill("roll", 1..=5, &mut rolls)?;
    Ok(rolls)
}
