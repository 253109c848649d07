//! How a case is read, written and cut down.

use std::collections::HashSet;

use itertools::chain;
use lab_kit::{fewer, Board, Cut, Invalid, Reader, Writer};

use crate::state::{facing, smothers, Case, PROBE, WALL_SIDES};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (r, c, k) =
            (input.int("R", 2..=20)?, input.int("C", 2..=20)?, input.int("K", 1..=1000)?);
        let room = Board::new(r, c, ());
        let codes = input.board_with(r, c, |input, cell| {
            let code = input.int("cell", 0..=PROBE)?;
            let faces_a_cell = facing(code).is_none_or(|facing| room.contains(cell.step(facing)));
            input.require(
                faces_a_cell,
                format_args!("the heater on {cell} faces out of the room"),
            )?;
            Ok(code)
        })?;
        input.require(
            codes.values().iter().any(|&code| facing(code).is_some()),
            "the room has no heater",
        )?;
        input.require(codes.values().contains(&PROBE), "the room has no probe")?;

        let (w, mut seen) = (input.int("W", 0..=r * c)?, HashSet::new());
        let walls = input.list(w, |input| {
            let cell = input.cell(["wall row", "wall column"], r, c)?;
            let side = WALL_SIDES[input.int("t", 0..=1)? as usize];
            input.require(
                room.contains(cell.step(side)),
                "this wall is on the rim, not between two cells",
            )?;
            input.require(seen.insert((cell, side)), "this wall is listed twice")?;
            input.require(
                !smothers(&codes, (cell, side)),
                "this wall is right in front of a heater",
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
