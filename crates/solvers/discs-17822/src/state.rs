//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Board, State};

pub(crate) struct Case {
    /// Row i is disc i, and its columns run clockwise.
    pub discs: Board<i64>,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy)]
pub(crate) struct Command {
    pub x: i64,
    pub clockwise: bool,
    pub k: i64,
}

pub(crate) type Discs = Board<Option<i64>>;

pub(crate) fn sum(discs: &Discs) -> i64 {
    discs.values().iter().flatten().sum()
}

/// What a mean step did.
#[derive(Default)]
pub(crate) struct Averaged {
    pub sum: i64,
    pub count: i64,
    pub fell: usize,
    pub rose: usize,
}

pub(crate) fn name(state: &mut State, discs: &Discs) {
    state.board("discs", discs);
    state.translate([phrase!("discs", "원판")]);
}
