//! How a case is read, written and cut down.

use lab_kit::{phrase, Cell, Cut, Invalid, Reader, Writer};

use crate::state::{Case, PURIFIER};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (r, c) = (input.int("R", 6..=50)?, input.int("C", 6..=50)?);
        let seconds = input.int("T", 1..=1000)?;
        let mut found = 0;
        let room = input.board_with(r, c, |input, Cell { row, col }| {
            if col > 1 {
                return input.int_named(phrase!("dust", "미세먼지의 양"), 0..=1000);
            }
            let value =
                input.int_named(phrase!("first cell of a row", "행의 첫 칸"), PURIFIER..=1000)?;
            if value == PURIFIER {
                found += 1;
                input.require(
                    found <= 2,
                    phrase!("the purifier fills only two cells", "공기청정기는 두 칸만 차지합니다"),
                )?;
                input.require(
                    row >= 3,
                    phrase!(
                        "the purifier must start in row 3 or below",
                        "공기청정기는 3행이나 그 아래에서 시작해야 합니다"
                    ),
                )?;
            } else {
                input.require(
                    found != 1,
                    phrase!(
                        "the purifier must fill this cell too",
                        "이 칸도 공기청정기여야 합니다"
                    ),
                )?;
                input.require(
                    found == 2 || row < r - 3,
                    phrase!(
                        "the purifier must start by row R - 3",
                        "공기청정기는 R - 3행이나 그 위에서 시작해야 합니다"
                    ),
                )?;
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
