//! Generators, each aimed at a boundary or a tie in the rules.

use lab_kit::{Board, Dice, Shape};

use crate::state::{centre, Case};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("uniform", |dice| desert(side(dice), || dice.between(0..=1000))),
    // Lone heaps, whose shares are not hidden by sand from earlier steps.
    ("sparse", |dice| {
        desert(side(dice), || if dice.chance(20) { dice.between(1..=1000) } else { 0 })
    }),
    // Heaps so small that most shares round down to nothing.
    ("thin", |dice| desert(side(dice), || dice.between(0..=20))),
    // Shares that are whole or only just miss, where floating point and rounding go wrong.
    ("round", |dice| desert(side(dice), || 50 * dice.between(1..=20) - dice.pick(&[0, 0, 0, 1]))),
    // Moving heaps far above 1000.
    ("deep", |dice| desert(side(dice), || dice.between(990..=1000))),
    ("max", |dice| desert(499, || dice.between(0..=1000))),
    ("max-deep", |_| desert(499, || 1000)),
];

/// Every ring past the third is like the one before, so sides between 41 and 499 add only time.
fn side(dice: &mut Dice) -> i64 {
    2 * dice.grown(1..=20) + 1
}

fn desert(side: i64, mut heap: impl FnMut() -> i64) -> Case {
    Case { sand: Board::from_fn(side, side, |cell| if cell == centre(side) { 0 } else { heap() }) }
}
