//! 16236 Baby Shark: <https://www.acmicpc.net/problem/16236>
//!
//! Search a whole step at a time, not a cell at a time. With a row of cells as the bits of one
//! integer, a few shifts give every cell within one more step. The first step that covers any prey
//! covers all the nearest, and the tie goes to the lowest bit of the first row that has one.
//! O(N) for each second on the clock.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{CellSet, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Sea { by_size, mut shark }: Sea) -> i32 {
    let (mut size, mut meals, mut clock) = (2, 0, 0);
    let mut prey = by_size[1];
    let mut open = by_size[0].union(&by_size[1]).union(&by_size[2]);
    // Prey may be left at the end, but if so it is walled off.
    while let Some((fish, steps)) = Cells::nearest(shark, &open, &prey) {
        clock += steps;
        shark = fish;
        prey.remove(fish);
        meals += 1;
        if meals == size {
            (size, meals) = (size + 1, 0);
            // The shark keeps growing after it has outgrown every fish.
            prey = prey.union(by_size.get(size - 1).unwrap_or(&Cells::EMPTY));
            open = open.union(by_size.get(size).unwrap_or(&Cells::EMPTY));
        }
    }
    clock
}

const LONGEST_SIDE: usize = 20;
type Cells = CellSet<LONGEST_SIDE>;

struct Sea {
    /// Where the fish of each size start. Size 0 is empty water, the shark's own cell included.
    by_size: [Cells; 7],
    shark: Pos,
}

fn read(input: &mut Scanner) -> Result<Sea, InputError> {
    let side = input.int("N", 2..=LONGEST_SIDE as i32)?;
    let (mut by_size, mut shark) = ([Cells::EMPTY; 7], None);
    for row in 0..side {
        for col in 0..side {
            let pos = Pos::new(row, col);
            match input.int("cell", 0..=9)? {
                size @ 0..=6 => by_size[size as usize].insert(pos),
                9 if shark.is_none() => shark = Some(pos),
                9 => return Err(input.reject("sharks", "exactly one", 2)),
                other => return Err(input.reject("cell", "0 to 6, or 9 for the shark", other)),
            }
        }
    }
    let shark = shark.ok_or_else(|| input.reject("sharks", "exactly one", 0))?;
    by_size[0].insert(shark);
    Ok(Sea { by_size, shark })
}
