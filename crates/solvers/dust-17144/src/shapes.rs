//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! The answer shows only the dust that reaches the purifier, so a fault on the far side of the room
//! needs about a lap of the wind to come to light.

use lab_kit::{Board, Cell, Dice, Shape};

use crate::model;
use crate::state::{Case, PURIFIER};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("dusty", dusty),
    ("lap", lap),
    ("tracers", tracers),
    ("thresholds", thresholds),
    ("heaps", heaps),
    ("narrow", narrow),
    ("long", long),
    ("max", |dice| with_purifier(dice.board(50, 50, 0..=1000), 1000, dice)),
    ("max-full", |dice| with_purifier(Board::new(50, 50, 1000), 1000, dice)),
    // The largest answer.
    ("max-total", |dice| with_purifier(Board::new(50, 50, 1000), 1, dice)),
];

/// Any amounts for a few seconds, in a room of any size.
fn dusty(dice: &mut Dice) -> Case {
    let (rows, cols, lowest) = (dice.grown(6..=50), dice.grown(6..=50), dice.pick(&[0, 0, 995]));
    with_purifier(dice.board(rows, cols, lowest..=1000), dice.grown(1..=30), dice)
}

/// Long enough for every cell to have a say in the answer.
fn lap(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(6..=20), dice.grown(6..=20));
    let seconds = dice.between(rows + cols..=2 * (rows + cols));
    with_purifier(dice.board(rows, cols, 0..=1000), seconds, dice)
}

/// Amounts too small to spread, which test the wind alone, stopped part of the way round.
fn tracers(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(6..=20), dice.grown(6..=20));
    let case = with_purifier(dice.board(rows, cols, 0..=4), 1, dice);
    let lap = dice.pick(&model::loops(&case)).len() as i64;
    Case { seconds: dice.between(lap / 2..=lap + 1), ..case }
}

/// Amounts on either side of a multiple of 5.
fn thresholds(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(6..=16), dice.grown(6..=16));
    let room = Board::from_fn(rows, cols, |_| dice.pick(&[0, 0, 1, 4, 5, 5, 6, 9, 10]));
    with_purifier(room, dice.grown(2..=40), dice)
}

/// A clean room, or one with a few heaps, most of them against a wall.
fn heaps(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(6..=16), dice.grown(6..=16));
    let mut room = Board::new(rows, cols, 0);
    for _ in 0..dice.between(0..=5) {
        let (row, col) = (dice.between(1..=rows), dice.between(1..=cols));
        let cell = Cell::new(dice.pick(&[1, row, rows]), dice.pick(&[1, col, cols]));
        room[cell] = dice.pick(&[5, 25, 124, 1000]);
    }
    with_purifier(room, dice.between(1..=rows + cols), dice)
}

/// One side far longer than the other, for rows and columns mixed up.
fn narrow(dice: &mut Dice) -> Case {
    let sides = [dice.between(6..=7), dice.grown(10..=50)];
    let sides = dice.shuffled(sides);
    with_purifier(dice.board(sides[0], sides[1], 0..=1000), dice.between(1..=60), dice)
}

/// Many laps, up to the point where nothing is left to spread.
fn long(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(6..=10), dice.grown(6..=10));
    with_purifier(dice.board(rows, cols, 0..=1000), dice.grown(120..=1000), dice)
}

/// The purifier is often as high or as low as it may be.
fn with_purifier(mut room: Board<i64>, seconds: i64, dice: &mut Dice) -> Case {
    let (lowest, any) = (room.rows() - 3, dice.between(3..=room.rows() - 3));
    let top = dice.pick(&[3, any, any, lowest]);
    room[Cell::new(top, 1)] = PURIFIER;
    room[Cell::new(top + 1, 1)] = PURIFIER;
    Case { room, seconds }
}
