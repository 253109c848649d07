//! The case, the state that the rules change, and the names that it is followed by.

use itertools::Itertools;
use lab_kit::{Board, Cell, State, Value};

pub(crate) struct Case {
    pub k: i64,
    pub fish: Vec<i64>,
}

/// Columns of bowls from left to right, each from the floor up.
pub(crate) type Pile = Vec<Vec<i64>>;

pub(crate) fn on_the_floor(row: &[i64]) -> Pile {
    row.iter().map(|&fish| vec![fish]).collect()
}

/// The fewest and the most fish in a bowl.
pub(crate) fn extremes(row: &[i64]) -> (i64, i64) {
    row.iter().copied().minmax().into_option().expect("there are bowls")
}

pub(crate) fn gap(row: &[i64]) -> i64 {
    let (fewest, most) = extremes(row);
    most - fewest
}

/// One cell for each column of bowls, so a flat row is a row of stacks of one.
pub(crate) fn name(state: &mut State, pile: &Pile) {
    let column = |cell: Cell| pile[cell.col as usize - 1].iter().map(|&fish| fish.into()).collect();
    state.set("bowls", Value::Stacks(Board::from_fn(1, pile.len() as i64, column)));
}
