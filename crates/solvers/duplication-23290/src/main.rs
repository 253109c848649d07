//! 23290 Drying Puddles: <https://www.acmicpc.net/problem/23290>
//!
//! Puddles do not affect each other, so all the days are taken at once. O(N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Field { water, days }: Field) -> i32 {
    water.cells().iter().map(|depth| (depth - days).max(0)).sum()
}

struct Field {
    water: Grid<i32>,
    days: i32,
}

fn read(input: &mut Scanner) -> Result<Field, InputError> {
    let (side, days) = (input.int("N", 2..=3)?, input.int("T", 1..=5)?);
    Ok(Field { water: input.grid("water", side, side, 0..=9)?, days })
}
