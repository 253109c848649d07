//! Generators, each aimed at a boundary or a tie in the rules.

use itertools::{chain, Itertools};
use lab_kit::{Dice, Shape};

use crate::state::{Case, Face, Turn};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("brief", |dice| Case { tests: vec![any_turns(dice.grown(1..=8), dice)] }),
    ("hidden", hidden),
    ("several", several),
    ("repeats", repeats),
    // Long enough for a slip anywhere on the cube to come to the top.
    ("scrambled", |dice| Case { tests: vec![any_turns(dice.grown(12..=1000), dice)] }),
    ("max", |dice| Case { tests: (0..100).map(|_| any_turns(1000, dice)).collect() }),
    ("max-anticlockwise", max_anticlockwise),
];

/// A slip on the bottom or on a side shows only if the stickers there already differ, and later
/// turns bring them to the top.
fn hidden(dice: &mut Dice) -> Case {
    let mut turns = any_turns(dice.grown(2..=12), dice);
    turns.push(turn_of(&[Face::Down, Face::Down, Face::Back, Face::Left, Face::Right], dice));
    for _ in 0..dice.between(1..=2) {
        turns.extend([turn_of(&[Face::Front, Face::Back, Face::Left, Face::Right], dice); 2]);
    }
    Case { tests: vec![turns] }
}

/// Test cases of unequal lengths, so that whatever one leaves behind shows in the next.
fn several(dice: &mut Dice) -> Case {
    let tests = (0..dice.grown(2..=100)).map(|_| any_turns(dice.between(1..=5), dice));
    Case { tests: tests.collect() }
}

/// Runs on one face, which add up to a half turn, a whole one or nothing. Programs merge these.
fn repeats(dice: &mut Dice) -> Case {
    let mut turns = Vec::new();
    for _ in 0..dice.grown(1..=30) {
        let turn = turn_of(&Face::ALL, dice);
        let back = Turn { clockwise: !turn.clockwise, ..turn };
        let counts = [dice.between(1..=5), dice.pick(&[0, 0, 1, 2])];
        turns.extend(chain(vec![turn; counts[0] as usize], vec![back; counts[1] as usize]));
    }
    Case { tests: vec![turns] }
}

/// The most work for a program that makes `-` out of three `+`.
fn max_anticlockwise(dice: &mut Dice) -> Case {
    let mut turn = || Turn { face: dice.pick(&Face::ALL), clockwise: false };
    Case { tests: (0..100).map(|_| (0..1000).map(|_| turn()).collect()).collect() }
}

fn any_turns(count: i64, dice: &mut Dice) -> Vec<Turn> {
    (0..count).map(|_| turn_of(&Face::ALL, dice)).collect_vec()
}

fn turn_of(faces: &[Face], dice: &mut Dice) -> Turn {
    Turn { face: dice.pick(faces), clockwise: dice.chance(50) }
}
