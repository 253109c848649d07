//! 14502 Laboratory: <https://www.acmicpc.net/problem/14502>
//!
//! The laboratory is at most 8 × 8, so a set of cells is one 64-bit integer. Building walls then
//! copies no grid, and four shifts spread every virus at once. That is cheap enough to try all of
//! the at most 37,820 choices. O((N·M)³) spreads, each of at most N·M steps.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{for_each_combination, set_bits, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Laboratory { empty, viruses }: Laboratory) -> u32 {
    let sites: Vec<Cells> = set_bits(empty).map(|bit| 1 << bit).collect();
    let mut best = 0;
    for_each_combination(&sites, NEW_WALLS, |walls| {
        let open = walls.iter().fold(empty, |open, wall| open & !wall);
        best = best.max(safe_after_spread(open, viruses).count_ones());
    });
    best
}

const NEW_WALLS: usize = 3;
const LONGEST_SIDE: i32 = 8;

/// A set of cells: a byte for each row, and in it a bit for each column.
type Cells = u64;

const FIRST_COL: Cells = 0x0101_0101_0101_0101;
const LAST_COL: Cells = FIRST_COL << (LONGEST_SIDE - 1);

/// A cell in neither set is a wall, or lies outside a laboratory smaller than 8 × 8.
struct Laboratory {
    empty: Cells,
    viruses: Cells,
}

/// The `open` cells that the `viruses` never reach.
fn safe_after_spread(open: Cells, viruses: Cells) -> Cells {
    let (mut safe, mut newly_infected) = (open, viruses);
    while newly_infected != 0 {
        newly_infected = neighbours(newly_infected) & safe;
        safe ^= newly_infected;
    }
    safe
}

fn neighbours(cells: Cells) -> Cells {
    // Without the masks, a step off the end of a row would land in the next one.
    let sideways = (cells & !LAST_COL) << 1 | (cells & !FIRST_COL) >> 1;
    sideways | cells << LONGEST_SIDE | cells >> LONGEST_SIDE
}

fn read(input: &mut Scanner) -> Result<Laboratory, InputError> {
    let rows = input.int("N", 3..=LONGEST_SIDE)?;
    let cols = input.int("M", 3..=LONGEST_SIDE)?;
    let (mut empty, mut viruses): (Cells, Cells) = (0, 0);
    for row in 0..rows {
        for col in 0..cols {
            let cell = 1 << (row * LONGEST_SIDE + col);
            match input.int("cell", 0..=2)? {
                0 => empty |= cell,
                2 => viruses |= cell,
                _ => {}
            }
        }
    }
    if !(2..=10).contains(&viruses.count_ones()) {
        return Err(input.reject("viruses", "2 to 10", viruses.count_ones() as i32));
    }
    if empty.count_ones() < NEW_WALLS as u32 {
        return Err(input.reject("empty cells", "at least 3", empty.count_ones() as i32));
    }
    Ok(Laboratory { empty, viruses })
}
