//! 21610 Magician Shark and the Rain Spell: <https://www.acmicpc.net/problem/21610>
//!
//! Clouds all move alike, so they are a board of 0s and 1s that shifts as a whole. The shifted
//! board also says where it rained, and every other step is then arithmetic with no branches,
//! which the compiler does eight cells at a time. O(M·N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir8, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { side, mut water, shifts }: Puzzle) -> i32 {
    let empty = Grid::new(side + 2, side + 2, 0);
    let (mut clouds, mut landed, mut wet) = (empty.clone(), empty.clone(), empty);
    for row in [side - 1, side] {
        clouds.row_mut(row)[1..=2].fill(1);
    }
    for shift in shifts {
        drift(&clouds, shift, &mut landed);
        rain(water.cells_mut(), landed.cells(), wet.cells_mut());
        copy_from_diagonals(water.cells_mut(), landed.cells(), &wet);
        evaporate(water.cells_mut(), landed.cells(), clouds.cells_mut());
    }
    water.cells().iter().map(|&amount| i32::from(amount)).sum()
}

/// A cell starts with at most 100 and gains at most 5 a command, so it never passes 600.
type Water = i16;

/// 1 for yes and 0 for no. As wide as `Water`, so that the two line up in a register.
type Flag = i16;

struct Puzzle {
    side: i32,
    /// Like every board here it has a border of zeros, which no cloud reaches and so stays dry.
    water: Grid<Water>,
    /// How far each command moves the clouds down and to the right: less than `side` each way.
    shifts: Vec<Pos>,
}

/// The only step that wraps.
fn drift(clouds: &Grid<Flag>, shift: Pos, landed: &mut Grid<Flag>) {
    let side = clouds.rows() - 2;
    let (width, right) = (side as usize, shift.col as usize);
    for row in 0..side {
        let from = &clouds.cells()[clouds.offset(Pos::new(1 + row, 1))..][..width];
        let to = &mut landed.row_mut(1 + (row + shift.row) % side)[1..=width];
        let (staying, wrapping) = from.split_at(width - right);
        to[..right].copy_from_slice(wrapping);
        to[right..].copy_from_slice(staying);
    }
}

/// Also notes which cells are wet afterwards. Copying adds only to wet cells, so that stays true.
fn rain(water: &mut [Water], landed: &[Flag], wet: &mut [Flag]) {
    for ((water, landed), wet) in water.iter_mut().zip(landed).zip(wet) {
        *water += landed;
        *wet = Flag::from(*water > 0);
    }
}

fn copy_from_diagonals(water: &mut [Water], landed: &[Flag], wet: &Grid<Flag>) {
    // Treat the board as one long line, with the diagonals as four shifted copies of it.
    let corner = Pos::new(1, 1);
    let first = wet.offset(corner);
    let line = first..water.len() - first;
    let diagonals = Dir8::DIAGONALS.map(|dir| &wet.cells()[wet.offset(corner + dir.delta())..]);
    copy_along_line(&mut water[line.clone()], &landed[line], diagonals);
}

fn copy_along_line(water: &mut [Water], landed: &[Flag], [a, b, c, d]: [&[Flag]; 4]) {
    let wet_neighbours = a.iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| a + b + c + d);
    for ((water, landed), count) in water.iter_mut().zip(landed).zip(wet_neighbours) {
        *water += landed * count;
    }
}

/// Overwrites every cell of `clouds`, which is what removes the old ones.
fn evaporate(water: &mut [Water], landed: &[Flag], clouds: &mut [Flag]) {
    for ((water, &landed), cloud) in water.iter_mut().zip(landed).zip(clouds) {
        *cloud = Flag::from((*water >= 2) & (landed == 0));
        *water -= 2 * *cloud;
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let (side, commands) = (input.int("N", 2..=50)?, input.int("M", 1..=100)?);

    let mut water = Grid::new(side + 2, side + 2, 0);
    for row in 1..=side {
        input.fill("water", 0..=100, &mut water.row_mut(row)[1..=side as usize])?;
    }

    let mut shifts = Vec::new();
    for _ in 0..commands {
        let dir = input.choice("d", 1, &Dir8::CLOCKWISE_FROM_LEFT)?;
        shifts.push((dir.delta() * input.int("s", 1..=50)?).wrapped(side));
    }
    Ok(Puzzle { side, water, shifts })
}
