//! Generators, each aimed at a boundary or a tie in the rules.

use lab_kit::{Dice, Shape};

use crate::case::Case;

pub(crate) const ALL: &[Shape<Case>] = &[("uniform", uniform), ("max", max)];

fn uniform(dice: &mut Dice) -> Case {
    let side = dice.grown(2..=3);
    Case { water: dice.board(side, side, 0..=9), days: dice.grown(1..=5) }
}

fn max(dice: &mut Dice) -> Case {
    Case { water: dice.board(3, 3, 0..=9), days: 5 }
}
