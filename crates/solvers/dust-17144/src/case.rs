//! How a case is read, written and cut down.

use lab_kit::{Cell, Cut, Invalid, Reader, Writer};

use crate::state::{Case, PURIFIER};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (r, c) = (input.int("R", 6..=50)?, input.int("C", 6..=50)?);
        let seconds = input.int("T", 1..=1000)?;
        let mut found = 0;
        let room = input.board_with(r, c, |input, Cell { row, col }| {
            if col > 1 {
                return input.int("dust", 0..=1000);
            }
            let value = input.int("first cell of a row", PURIFIER..=1000)?;
            if value == PURIFIER {
                found += 1;
                input.require(found <= 2, "the purifier fills only two cells")?;
                input.require(row >= 3, "the purifier must start in row 3 or below")?;
            } else {
                input.require(found != 1, "the purifier must fill this cell too")?;
                input.require(found == 2 || row < r - 3, "the purifier must start by row R - 3")?;
            }
            Ok(value)
        })?;
        Ok(Case { room, seconds })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.room.rows(), self.room.cols(), self.seconds]);
        out.board(&self.room);
    }

    fn cuts(&self) -> Vec<Case> {
        let smaller = |cut: &Cut| Case { room: cut.board(&self.room), seconds: self.seconds };
        Cut::lines(&self.room).iter().map(smaller).collect()
    }
}
