//! How a case is read, written and cut down.

use lab_kit::{phrase, Cut, Invalid, Reader, Writer};

use crate::state::{Case, EMPTY, SHARK};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 2..=20)?;
        let mut sharks = 0;
        let sea = input.board_with(n, n, |input, _| {
            let code = input.int_named(phrase!("cell", "칸의 상태"), EMPTY..=SHARK)?;
            input.require(
                code <= 6 || code == SHARK,
                phrase!("a fish's size is at most 6", "물고기의 크기는 6 이하입니다"),
            )?;
            sharks += i32::from(code == SHARK);
            input.require(
                sharks <= 1,
                phrase!(
                    "a second shark (9), but there must be exactly one",
                    "아기 상어(9)는 한 마리여야 하는데, 두 번째 상어가 있습니다"
                ),
            )?;
            Ok(code)
        })?;
        input.require(
            sharks == 1,
            phrase!(
                "no shark (9), but there must be exactly one",
                "아기 상어(9)가 한 마리 있어야 하는데, 없습니다"
            ),
        )?;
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
