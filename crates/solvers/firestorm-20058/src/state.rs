//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Board, State};

pub(crate) struct Case {
    pub ice: Board<i64>,
    pub levels: Vec<i64>,
}

pub(crate) type Ice = Board<i64>;

pub(crate) fn total(ice: &Ice) -> i64 {
    ice.values().iter().sum()
}

pub(crate) fn name(state: &mut State, ice: &Ice) {
    state.board("ice", ice);
    state.translate([phrase!("ice", "얼음")]);
}
