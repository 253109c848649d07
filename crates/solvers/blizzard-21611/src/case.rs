//! How a case is read, written and cut down.

use itertools::{chain, Itertools};
use lab_kit::{fewer, phrase, text, Cell, Invalid, Reader, Text, Writer};

use crate::model;
use crate::state::{Case, Cast, Track, EMPTY};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let side = input.int("N", 3..=49)?;
        input.require(side % 2 == 1, phrase!("N must be odd", "N은 홀수여야 합니다"))?;
        let m = input.int("M", 1..=100)?;

        let board = input.board_named(phrase!("marble", "구슬 번호"), side, side, EMPTY..=3)?;
        let require_at = |cell: Cell, holds, rule: fn(Cell) -> Text| {
            if holds {
                return Ok(());
            }
            let read_since = (side - cell.row) * side + side - cell.col;
            input.require_earlier(read_since as usize, false, rule(cell))
        };
        let track = Track::new(side);
        require_at(track.centre, board[track.centre] == EMPTY, |cell| {
            text!(
                "{cell} is the shark's cell, so it is 0",
                "{cell} 칸은 상어가 있는 칸이므로 0이어야 합니다"
            )
        })?;
        let mut marbles = Vec::new();
        for (place, &cell) in track.cells.iter().enumerate().filter(|it| board[*it.1] != EMPTY) {
            require_at(cell, place == marbles.len(), |cell| {
                text!(
                    "{cell} has a marble beyond an empty cell",
                    "빈 칸보다 뒤인 {cell} 칸에 구슬이 있습니다"
                )
            })?;
            require_at(cell, !marbles.ends_with(&[board[cell]; 3]), |cell| {
                text!("{cell} makes a run of four", "{cell} 칸에서 같은 구슬이 4개 연속합니다")
            })?;
            marbles.push(board[cell]);
        }

        let casts = input.list(m, |input| {
            Ok(Cast { d: input.int("d", 1..=4)?, s: input.int("s", 1..=side / 2)? })
        })?;
        Ok(Case { side, marbles, casts })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.side, self.casts.len() as i64]);
        out.board(&Track::new(self.side).board(&self.marbles));
        self.casts.iter().for_each(|cast| out.line([cast.d, cast.s]));
    }

    fn cuts(&self) -> Vec<Case> {
        let shorter = fewer(&self.casts).map(|casts| Case {
            side: self.side,
            marbles: self.marbles.clone(),
            casts,
        });
        // Dropping an early cast changes all that follows; starting after it changes nothing.
        let count = self.casts.len();
        let later = [count - 1, count / 2, 1].into_iter().unique().map(|played| Case {
            side: self.side,
            marbles: model::after(self, played).marbles,
            casts: self.casts[played..].to_vec(),
        });
        let sides = [3, 5, (self.side / 2) | 1, self.side - 2].into_iter().sorted().dedup();
        let smaller = sides.filter(|side| (3..self.side).contains(side)).flat_map(|side| {
            let fitted = |cast: &Cast| Cast { s: cast.s.min(side / 2), ..*cast };
            let casts = self.casts.iter().map(fitted).collect_vec();
            // What does not fit is left off the end when the case is written.
            let choices = chain([self.marbles.clone()], fewer(&self.marbles).take(32));
            choices.map(move |marbles| Case { side, marbles, casts: casts.clone() })
        });
        chain!(shorter, later, smaller).collect()
    }
}
