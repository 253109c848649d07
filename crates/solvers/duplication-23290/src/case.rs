//! How a case is read, written and cut down.

use itertools::chain;
use lab_kit::{fewer, phrase, text, Heading, Invalid, Reader, Writer};

use crate::model::true_rounds;
use crate::state::{heading, Case, MOST_FISH, SIDE};

fn number(heading: Heading) -> i64 {
    (heading as i64 - Heading::West as i64).rem_euclid(8) + 1
}

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (m, s) = (input.int("M", 1..=10)?, input.int("S", 1..=100)?);
        let fish = input.list(m, |input| {
            let cell = input.cell_named(
                [phrase!("fish row", "물고기의 행"), phrase!("fish column", "물고기의 열")],
                SIDE,
                SIDE,
            )?;
            Ok((cell, heading(input.int("d", 1..=8)?)))
        })?;
        let case = Case {
            s,
            fish,
            shark: input.cell_named(
                [phrase!("shark row", "상어의 행"), phrase!("shark column", "상어의 열")],
                SIDE,
                SIDE,
            )?,
        };

        let numbers_after_s = 3 * case.fish.len() + 2;
        for (round, played) in (1..=s).zip(true_rounds(&case)) {
            if played.fish > MOST_FISH {
                let rule = text!(
                    "S: round {round} leaves {fish} fish, and the board may hold at most {MOST_FISH}",
                    "S: {round}번째 연습 뒤에 물고기가 {fish}마리가 되는데, {MOST_FISH}마리를 넘을 수 없습니다",
                    fish = played.fish
                );
                input.require_earlier(numbers_after_s, false, rule)?;
            }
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
