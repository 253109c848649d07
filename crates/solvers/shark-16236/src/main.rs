//! 16236 Baby Shark: <https://www.acmicpc.net/problem/16236>
//!
//! Search a whole step at a time, not a cell at a time. With a row of cells as the bits of one
//! integer, a few shifts give every cell within one more step. The first step that covers any prey
//! covers all the nearest, and the tie goes to the lowest bit of the first row that has one.
//! O(N) for each second on the clock.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Sea { by_size, mut shark }: Sea) -> i32 {
    let (mut size, mut meals, mut clock) = (2, 0, 0);
    let mut prey = by_size[1];
    let mut open = by_size[0].union(&by_size[1]).union(&by_size[2]);
    while let Some((fish, steps)) = nearest_prey(shark, &open, &prey) {
        clock += steps;
        shark = fish;
        prey.remove(fish);
        meals += 1;
        if meals == size {
            (size, meals) = (size + 1, 0);
            // The shark keeps growing after it has outgrown every fish.
            prey = prey.union(by_size.get(size - 1).unwrap_or(&Cells::NONE));
            open = open.union(by_size.get(size).unwrap_or(&Cells::NONE));
        }
    }
    clock
}

const LONGEST_SIDE: usize = 20;

struct Sea {
    /// Where the fish of each size start. Size 0 is empty water, the shark's own cell included.
    by_size: [Cells; 7],
    shark: Pos,
}

/// The fish to eat next and the steps to it, swimming only through `open` cells.
fn nearest_prey(shark: Pos, open: &Cells, prey: &Cells) -> Option<(Pos, i32)> {
    let mut reached = Cells::NONE;
    reached.insert(shark);
    let mut steps = 0;
    loop {
        let further = reached.with_neighbours().intersection(open);
        steps += 1;
        if let Some(fish) = further.intersection(prey).first() {
            return Some((fish, steps));
        }
        // Prey may be left, but if so it is walled off.
        if further == reached {
            return None;
        }
        reached = further;
    }
}

/// A set of cells: an integer for each row, and in it a bit for each of at most 20 columns.
#[derive(Clone, Copy, PartialEq)]
struct Cells([u32; LONGEST_SIDE]);

impl Cells {
    const NONE: Cells = Cells([0; LONGEST_SIDE]);

    fn insert(&mut self, pos: Pos) {
        self.0[pos.row as usize] |= 1 << pos.col;
    }

    fn remove(&mut self, pos: Pos) {
        self.0[pos.row as usize] &= !(1 << pos.col);
    }

    fn union(mut self, other: &Cells) -> Cells {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
        self
    }

    fn intersection(mut self, other: &Cells) -> Cells {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= other);
        self
    }

    /// These cells and all that share a side with one, which may lie beyond the edge of the sea.
    fn with_neighbours(&self) -> Cells {
        let mut rows = self.0.map(|row| row | row << 1 | row >> 1);
        for row in 1..LONGEST_SIDE {
            rows[row] |= self.0[row - 1];
            rows[row - 1] |= self.0[row];
        }
        Cells(rows)
    }

    /// The topmost cell, and of those the leftmost.
    fn first(&self) -> Option<Pos> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(Pos::new(row as i32, self.0[row].trailing_zeros() as i32))
    }
}

fn read(input: &mut Scanner) -> Result<Sea, InputError> {
    let side = input.int("N", 2..=LONGEST_SIDE as i32)?;
    let (mut by_size, mut shark) = ([Cells::NONE; 7], None);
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
