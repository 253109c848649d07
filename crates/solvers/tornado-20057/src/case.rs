//! How a case is read, written and cut down.

use lab_kit::{Cut, Invalid, Reader, Writer};

use crate::state::{centre, Case};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 3..=499)?;
        input.require(n % 2 == 1, "N must be odd")?;
        let sand = input.board_with(n, n, |input, cell| {
            let sand = input.int("sand", 0..=1000)?;
            input.require(cell != centre(n) || sand == 0, "the centre must hold no sand")?;
            Ok(sand)
        })?;
        Ok(Case { sand })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.sand.rows()]);
        out.board(&self.sand);
    }

    fn cuts(&self) -> Vec<Case> {
        Cut::rings(&self.sand).iter().map(|cut| Case { sand: cut.board(&self.sand) }).collect()
    }
}
