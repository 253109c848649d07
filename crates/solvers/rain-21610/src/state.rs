//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Atom, Board, Cell, Heading, Order, State};

pub(crate) struct Case {
    pub water: Board<i64>,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy)]
pub(crate) struct Command {
    pub d: i64,
    pub s: i64,
}

impl Command {
    /// Direction 1 is left, and the numbers go on clockwise.
    pub fn heading(self) -> Heading {
        Heading::West.turned(self.d - 1)
    }
}

pub(crate) fn total(water: &Board<i64>) -> i64 {
    water.values().iter().sum()
}

/// The clouds stay named where they rained until new ones form, as programs keep them.
pub(crate) fn name(state: &mut State, water: &Board<i64>, clouds: &[Cell]) {
    state.board("water", water);
    let values = clouds.iter().map(|cloud| [cloud.row, cloud.col].map(Atom::Ordinal));
    state.pieces("clouds", &["row", "column"], Order::Any, values);
    state.translate([phrase!("water", "물"), phrase!("clouds", "구름")]);
}
