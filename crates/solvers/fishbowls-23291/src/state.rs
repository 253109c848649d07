//! The case, the state that the rules change, and the names that it is followed by.

use itertools::Itertools;
use lab_kit::{phrase, Board, Cell, State, Value};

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

/// One cell for each column of bowls, so a flat row is a row of stacks of one. Programs start the
/// pile at the first cell, or leave the last bowl where it was.
pub(crate) fn name(state: &mut State, pile: &Pile) {
    let from = |gap: usize| {
        let column = |cell: Cell| {
            let bowls = (cell.col as usize - 1).checked_sub(gap).map_or(&[][..], |at| &pile[at]);
            bowls.iter().map(|&fish| fish.into()).collect()
        };
        Value::Stacks(Board::from_fn(1, (gap + pile.len()) as i64, column))
    };
    state.set("bowls", from(0));
    state.set("bowls in place", from(pile.iter().map(|column| column.len() - 1).sum()));
    state.translate([phrase!("bowls", "어항"), phrase!("bowls in place", "제자리에 쌓은 어항")]);
}
