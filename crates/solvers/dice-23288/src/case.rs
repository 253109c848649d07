//! How a case is read, written and cut down.

use lab_kit::{phrase, Cut, Invalid, Reader, Writer};

use crate::state::Case;

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, m) = (input.int("N", 2..=20)?, input.int("M", 2..=20)?);
        let moves = input.int("K", 1..=1000)?;
        Ok(Case {
            map: input.board_named(phrase!("number on the map", "지도에 적힌 수"), n, m, 1..=9)?,
            moves,
        })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.map.rows(), self.map.cols(), self.moves]);
        out.board(&self.map);
    }

    fn cuts(&self) -> Vec<Case> {
        let smaller = |cut: &Cut| Case { map: cut.board(&self.map), moves: self.moves };
        Cut::lines(&self.map).iter().map(smaller).collect()
    }
}
