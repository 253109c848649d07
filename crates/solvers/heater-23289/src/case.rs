//! How a case is read, written and cut down.

use std::collections::HashSet;

use itertools::chain;
use lab_kit::{fewer, phrase, text, Board, Cut, Invalid, Reader, Writer};

use crate::state::{facing, smothers, Case, PROBE, WALL_SIDES};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (r, c, k) =
            (input.int("R", 2..=20)?, input.int("C", 2..=20)?, input.int("K", 1..=1000)?);
        let room = Board::new(r, c, ());
        let codes = input.board_with(r, c, |input, cell| {
            let code = input.int_named(phrase!("cell", "칸의 정보"), 0..=PROBE)?;
            let faces_a_cell = facing(code).is_none_or(|facing| room.contains(cell.step(facing)));
            input.require_with(faces_a_cell, || {
                text!(
                    "the heater on {cell} faces out of the room",
                    "{cell} 칸의 온풍기가 방 바깥을 향합니다"
                )
            })?;
            Ok(code)
        })?;
        input.require(
            codes.values().iter().any(|&code| facing(code).is_some()),
            phrase!("the room has no heater", "방에 온풍기가 없습니다"),
        )?;
        input.require(
            codes.values().contains(&PROBE),
            phrase!("the room has no probe", "방에 온도를 조사하는 칸이 없습니다"),
        )?;

        let (w, mut seen) = (input.int("W", 0..=r * c)?, HashSet::new());
        let walls = input.list(w, |input| {
            let cell = input.cell_named(
                [phrase!("wall row", "벽의 행"), phrase!("wall column", "벽의 열")],
                r,
                c,
            )?;
            let side = WALL_SIDES[input.int("t", 0..=1)? as usize];
            input.require(
                room.contains(cell.step(side)),
                phrase!(
                    "this wall is on the rim, not between two cells",
                    "이 벽은 두 칸 사이가 아니라 방의 테두리에 있습니다"
                ),
            )?;
            input.require(
                seen.insert((cell, side)),
                phrase!("this wall is listed twice", "이 벽은 두 번 주어졌습니다"),
            )?;
            input.require(
                !smothers(&codes, (cell, side)),
                phrase!(
                    "this wall is right in front of a heater",
                    "이 벽은 온풍기 바로 앞에 있습니다"
                ),
            )?;
            Ok((cell, side))
        })?;
        Ok(Case { k, codes, walls })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.codes.rows(), self.codes.cols(), self.k]);
        out.board(&self.codes);
        out.line([self.walls.len() as i64]);
        for &(cell, side) in &self.walls {
            out.line([cell.row, cell.col, i64::from(side == WALL_SIDES[1])]);
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let opener = fewer(&self.walls).map(|walls| Case { walls, ..self.clone() });
        let smaller = Cut::lines(&self.codes).into_iter().map(|cut| {
            let codes = cut.board(&self.codes);
            let walls = self.walls.iter().filter_map(|&(cell, side)| Some((cut.cell(cell)?, side)));
            let walls = walls.filter(|&(cell, side)| codes.contains(cell.step(side))).collect();
            Case { k: self.k, codes, walls }
        });
        chain(opener, smaller).collect()
    }
}
