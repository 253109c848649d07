//! 14890 Ramps: <https://www.acmicpc.net/problem/14890>
//!
//! Walk each road once with a single number: the level cells just passed that no ramp has claimed.
//! A rise spends L of them. A drop borrows L from the cells ahead, and the debt must be paid before
//! the next step or the end of the road. O(N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { map, ramp }: Puzzle) -> usize {
    // A road is the same from either end, so a quarter turn serves to make rows of the columns.
    let turned = map.turned_right();
    map.each_row().chain(turned.each_row()).filter(|road| is_passable(road, ramp)).count()
}

struct Puzzle {
    map: Grid<i16>,
    /// The length of a ramp.
    ramp: i32,
}

fn is_passable(road: &[i16], ramp: i32) -> bool {
    // Negative while a ramp down still needs cells.
    let mut spare = 1;
    for pair in road.windows(2) {
        spare = match pair[1] - pair[0] {
            0 => spare + 1,
            1 if spare >= ramp => 1,
            -1 if spare >= 0 => 1 - ramp,
            _ => return false,
        };
    }
    spare >= 0
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let side = input.int("N", 2..=100)?;
    let ramp = input.int("L", 1..=side)?;
    Ok(Puzzle { map: input.grid("height", side, side, 1..=10)?, ramp })
}
