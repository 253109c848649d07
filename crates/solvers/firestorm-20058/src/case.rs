//! A legal input.

use lab_kit::{Board, Cut, Invalid, Reader, Writer};

pub(crate) struct Case {
    pub water: Board<i64>,
    pub days: i64,
}

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, days) = (input.int("N", 2..=3)?, input.int("T", 1..=5)?);
        Ok(Case { water: input.board("water", n, n, 0..=9)?, days })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.water.rows(), self.days]);
        out.board(&self.water);
    }

    fn cuts(&self) -> Vec<Case> {
        let smaller = |cut: &Cut| Case { water: cut.board(&self.water), days: self.days };
        Cut::squares(&self.water).iter().map(smaller).collect()
    }
}
