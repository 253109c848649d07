//! The case, the state that the rules change, and the names that it is followed by.

use itertools::Itertools;
use lab_kit::{phrase, Board, Cell, State};

pub(crate) const PURIFIER: i64 = -1;

pub(crate) struct Case {
    /// Amounts of dust, and [`PURIFIER`] twice.
    pub room: Board<i64>,
    pub seconds: i64,
}

impl Case {
    /// Its upper and its lower cell.
    pub fn purifier(&self) -> [Cell; 2] {
        let cells = self.room.cells().filter(|&cell| self.room[cell] == PURIFIER);
        cells.collect_array().expect("the purifier fills two cells")
    }
}

/// The dust on each cell, and `None` on the purifier.
pub(crate) type Room = Board<Option<i64>>;

pub(crate) fn total(room: &Room) -> i64 {
    room.values().iter().flatten().sum()
}

pub(crate) fn name(state: &mut State, room: &Room) {
    state.board("dust", room);
    state.translate([phrase!("dust", "미세먼지")]);
}
