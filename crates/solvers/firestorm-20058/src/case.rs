//! How a case is read, written and cut down.

use itertools::{chain, iproduct};
use lab_kit::{fewer, phrase, Board, Cell, Invalid, Reader, Writer};

use crate::state::Case;

impl Case {
    fn n(&self) -> i64 {
        self.ice.rows().ilog2().into()
    }

    /// Half as wide, without one binary digit of the coordinates: only the cells in which it is
    /// `row_digit` and `col_digit` stay. The highest `place` keeps a quadrant, and the lowest
    /// every other row and column.
    fn halved(&self, place: i64, row_digit: i64, col_digit: i64) -> Case {
        let (side, run) = (self.ice.rows() / 2, 1 << place);
        let old = |line: i64, digit: i64| line + ((line - 1) / run + digit) * run;
        let kept =
            |Cell { row, col }| self.ice[Cell::new(old(row, row_digit), old(col, col_digit))];
        let levels = self.levels.iter().map(|&level| level - i64::from(level > place)).collect();
        Case { ice: Board::from_fn(side, side, kept), levels }
    }
}

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, q) = (input.int("N", 2..=6)?, input.int("Q", 1..=1000)?);
        let ice = input.board_named(phrase!("ice", "얼음의 양"), 1 << n, 1 << n, 0..=100)?;
        Ok(Case { ice, levels: input.list(q, |input| input.int("L", 0..=n))? })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.n(), self.levels.len() as i64]);
        out.board(&self.ice);
        out.line(self.levels.iter().copied());
    }

    fn cuts(&self) -> Vec<Case> {
        let smaller = iproduct!((0..self.n()).rev(), 0..=1, 0..=1)
            .map(|(place, row_digit, col_digit)| self.halved(place, row_digit, col_digit));
        let shorter = fewer(&self.levels).map(|levels| Case { ice: self.ice.clone(), levels });
        // A fault that shows only as ice runs out needs the ice to go down with the casts.
        let thinner = [self.levels.len() / 2, 1].map(|casts| Case {
            ice: self.ice.map(|&amount| (amount - casts as i64).max(amount.min(1))),
            levels: self.levels[casts..].to_vec(),
        });
        chain!(smaller, shorter, thinner).collect()
    }
}
