//! A legal input.

use itertools::chain;
use lab_kit::{fewer, Cell, Heading, Invalid, Reader, Writer};

use crate::model::true_rounds;

pub(crate) const SIDE: i64 = 4;

/// The statement promises that the board never holds more.
pub(crate) const MOST_FISH: i64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Case {
    pub s: i64,
    pub fish: Vec<(Cell, Heading)>,
    pub shark: Cell,
}

/// Direction 1 is left, and the numbers go on clockwise.
pub(crate) fn heading(d: i64) -> Heading {
    Heading::West.turned(d - 1)
}

fn number(heading: Heading) -> i64 {
    (heading as i64 - Heading::West as i64).rem_euclid(8) + 1
}

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (m, s) = (input.int("M", 1..=10)?, input.int("S", 1..=100)?);
        let fish = input.list(m, |input| {
            let cell = input.cell(["fish row", "fish column"], SIDE, SIDE)?;
            Ok((cell, heading(input.int("d", 1..=8)?)))
        })?;
        let case = Case { s, fish, shark: input.cell(["shark row", "shark column"], SIDE, SIDE)? };

        let numbers_after_s = 3 * case.fish.len() + 2;
        for (round, played) in (1..=s).zip(true_rounds(&case)) {
            input.require_earlier(
                numbers_after_s,
                played.fish <= MOST_FISH,
                format_args!(
                    "S: round {round} leaves {} fish, and the board may hold at most {MOST_FISH}",
                    played.fish
                ),
            )?;
        }
        Ok(case)
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.fish.len() as i64, self.s]);
        for &(cell, heading) in &self.fish {
            out.line([cell.row, cell.col, number(heading)]);
        }
        out.line([self.shark.row, self.shark.col]);
    }

    fn cuts(&self) -> Vec<Case> {
        // Fewer fish may need longer to show the same fault.
        let lengths = chain([self.s], 1..=12);
        lengths.flat_map(|s| fewer(&self.fish).map(move |fish| Case { s, fish, ..*self })).collect()
    }
}
