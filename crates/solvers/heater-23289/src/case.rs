//! A legal input.

use std::collections::HashSet;

use itertools::chain;
use lab_kit::{fewer, Board, Cell, Cut, Heading, Invalid, Reader, Writer};

pub(crate) const PROBE: i64 = 5;

/// The facings of cell codes 1 to 4.
pub(crate) const FACINGS: [Heading; 4] =
    [Heading::East, Heading::West, Heading::North, Heading::South];

/// The sides of wall types 0 and 1.
pub(crate) const WALL_SIDES: [Heading; 2] = [Heading::North, Heading::East];

#[derive(Clone)]
pub(crate) struct Case {
    pub k: i64,
    pub codes: Board<i64>,
    /// Each on the north or the east side of a cell, in the order listed.
    pub walls: Vec<(Cell, Heading)>,
}

impl Case {
    pub fn heaters(&self) -> impl Iterator<Item = (Cell, Heading)> + '_ {
        self.codes.cells().filter_map(|cell| Some((cell, facing(self.codes[cell])?)))
    }

    pub fn probes(&self) -> impl Iterator<Item = Cell> + '_ {
        self.codes.cells().filter(|&cell| self.codes[cell] == PROBE)
    }
}

pub(crate) fn facing(code: i64) -> Option<Heading> {
    (1..=4).contains(&code).then(|| FACINGS[code as usize - 1])
}

/// Whether a wall would stand between a heater and the cell that it faces.
pub(crate) fn smothers(codes: &Board<i64>, (cell, side): (Cell, Heading)) -> bool {
    facing(codes[cell]) == Some(side) || facing(codes[cell.step(side)]) == Some(side.back())
}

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
