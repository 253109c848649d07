//! How a case is read, written and cut down.

use lab_kit::{phrase, Cut, Invalid, Reader, Writer};

use crate::state::{centre, Case};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 3..=499)?;
        input.require(n % 2 == 1, phrase!("N must be odd", "N은 홀수여야 합니다"))?;
        let sand = input.board_with(n, n, |input, cell| {
            let sand = input.int_named(phrase!("sand", "모래의 양"), 0..=1000)?;
            input.require(
                cell != centre(n) || sand == 0,
                phrase!("the centre must hold no sand", "한가운데 칸에는 모래가 없어야 합니다"),
            )?;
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
