//! How a case is read, written and cut down.

use lab_kit::{Cut, Invalid, Reader, Writer};

use crate::state::{Case, EMPTY, SHARK};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 2..=20)?;
        let mut sharks = 0;
        let sea = input.board_with(n, n, |input, _| {
            let code = input.int("cell", EMPTY..=SHARK)?;
            input.require(code <= 6 || code == SHARK, "a fish's size is at most 6")?;
            sharks += i32::from(code == SHARK);
            input.require(sharks <= 1, "a second shark (9), but there must be exactly one")?;
            Ok(code)
        })?;
        input.require(sharks == 1, "no shark (9), but there must be exactly one")?;
        Ok(Case { sea })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.sea.rows()]);
        out.board(&self.sea);
    }

    fn cuts(&self) -> Vec<Case> {
        Cut::squares(&self.sea).iter().map(|cut| Case { sea: cut.board(&self.sea) }).collect()
    }
}
