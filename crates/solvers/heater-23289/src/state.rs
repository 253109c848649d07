//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Board, Cell, Heading, State};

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

pub(crate) struct Room {
    pub heat: Board<i64>,
    /// What the heaters add in a round. Nothing that it depends on ever changes.
    pub wind: Board<i64>,
    /// The sides of each cell that a move may not leave by.
    pub walls: Board<Vec<Heading>>,
}

impl Room {
    pub fn name(&self, state: &mut State) {
        state.board("temperature", &self.heat);
        state.translate([phrase!("temperature", "온도")]);
    }
}
