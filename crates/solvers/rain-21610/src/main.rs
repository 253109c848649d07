//! 21610 Magician Shark and the Rain Spell: <https://www.acmicpc.net/problem/21610>
//!
//! Clouds all move alike, so they are a board of 0s and 1s that shifts as a whole. The shifted
//! board also says where it rained, and every other step is then arithmetic with no branches,
//! which the compiler does eight cells at a time. O(M·N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{side_by_side, wide_sum, Bordered, Dir8, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { mut water, shifts }: Puzzle) -> i32 {
    let side = water.rows();
    let empty = Bordered::new(side, side, 1, 0);
    let (mut clouds, mut landed, mut wet) = (empty.clone(), empty.clone(), empty);
    for row in [side - 2, side - 1] {
        clouds.row_mut(row)[..2].fill(1);
    }
    for shift in shifts {
        drift(&clouds, shift, &mut landed);
        rain(water.line_mut(), landed.line(), wet.line_mut());
        copy_from_diagonals(water.line_mut(), landed.line(), &wet);
        evaporate(water.line_mut(), landed.line(), clouds.line_mut());
    }
    wide_sum(water.line())
}

/// A cell starts with at most 100 and gains at most 5 a command, so it never passes 600.
type Water = i16;

/// 1 for yes and 0 for no. As wide as `Water`, so that the two line up in a register.
type Flag = i16;

struct Puzzle {
    /// Like every board here it has a border of zeros, which no cloud reaches and so stays dry.
    water: Bordered<Water>,
    /// How far each command moves the clouds down and to the right: less than N each way.
    shifts: Vec<Pos>,
}

/// The only step that wraps.
fn drift(clouds: &Bordered<Flag>, shift: Pos, landed: &mut Bordered<Flag>) {
    let right = shift.col as usize;
    for (row, from) in (0..).zip(clouds.each_row()) {
        let to = landed.row_mut((row + shift.row) % clouds.rows());
        let (staying, wrapping) = from.split_at(from.len() - right);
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

fn copy_from_diagonals(water: &mut [Water], landed: &[Flag], wet: &Bordered<Flag>) {
    let diagonals = side_by_side(Dir8::DIAGONALS.map(|dir| wet.shifted(dir.delta())));
    for ((water, landed), [a, b, c, d]) in water.iter_mut().zip(landed).zip(diagonals) {
        *water += landed * (a + b + c + d);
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

    let mut water = Bordered::new(side, side, 1, 0);
    input.fill_inside("water", 0..=100, &mut water)?;

    let mut shifts = Vec::new();
    for _ in 0..commands {
        let dir = input.choice("d", 1, &Dir8::CLOCKWISE_FROM_LEFT)?;
        shifts.push((dir.delta() * input.int("s", 1..=50)?).wrapped(side));
    }
    Ok(Puzzle { water, shifts })
}
