//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! The answer is only a small count of rounds, so a wrong pile often gives the right one. A small K
//! helps, because the last few rounds hang on single fish.

use lab_kit::{Dice, Shape};

use crate::state::{self, Case};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("close", |dice| filled(bowls(dice), dice.between(8..=60), dice)),
    ("exact-fit", exact_fit),
    ("wide", |dice| filled(bowls(dice), 9999, dice)),
    ("spikes", spikes),
    ("ties", ties),
    ("tail", tail),
    ("borderline", borderline),
    ("large", large),
    ("max", |dice| Case { k: 0, ..filled(100, 9999, dice) }),
    // The widest gap, with the full bowls as far from the empty ones as a row allows.
    ("max-halves", |_| Case { k: 0, fish: [[1; 50], [10_000; 50]].concat() }),
    ("max-extremes", |dice| Case {
        k: 0,
        fish: (0..100).map(|_| dice.pick(&[1, 10_000])).collect(),
    }),
];

/// The last roll uses up the floor exactly, with a square block or a tall one.
fn exact_fit(dice: &mut Dice) -> Case {
    let (square, tall) = (dice.pick(&[12, 12, 20, 56, 72]), dice.pick(&[4, 16, 16, 36, 64]));
    filled(dice.pick(&[square, tall]), dice.pick(&[30, 300, 9999]), dice)
}

/// Every N has its own piles, and only the largest has a block ten wide and ten high.
fn large(dice: &mut Dice) -> Case {
    let any = 4 * dice.between(7..=25);
    filled(dice.pick(&[any, 100]), dice.pick(&[300, 9999]), dice)
}

/// The roll stops one bowl short of going on, which leaves the longest tail.
fn tail(dice: &mut Dice) -> Case {
    let bowls = [8, 8, 24, 48, 80][dice.grown(0..=4) as usize];
    filled(bowls, dice.pick(&[30, 300, 9999]), dice)
}

/// Level bowls but for one or two, so that it matters exactly where those go.
fn spikes(dice: &mut Dice) -> Case {
    let (bowls, height) = (bowls(dice), dice.pick(&[20, 100, 1000, 9999]));
    let [level, spike] = dice.pick(&[[1, 1 + height], [1, 1 + height], [1 + height, 1]]);
    let mut fish = vec![level; bowls as usize];
    for _ in 0..dice.between(1..=2) {
        fish[dice.between(0..=bowls - 1) as usize] = spike;
    }
    Case { k: dice.between(0..=4), fish }
}

/// Many bowls share the minimum, and neighbours differ by just under, or exactly, 5 or 10.
fn ties(dice: &mut Dice) -> Case {
    let lowest = dice.pick(&[1, 1, 9990]);
    let fish = (0..bowls(dice)).map(|_| lowest + dice.pick(&[0, 0, 4, 5, 9, 10])).collect();
    Case { k: dice.between(0..=3), fish }
}

/// The gap starts just above K, and now and then at K or below it.
fn borderline(dice: &mut Dice) -> Case {
    let case = filled(bowls(dice), dice.between(0..=11), dice);
    let k = state::gap(&case.fish) + dice.pick(&[-2, -1, -1, 0, 0, 1]);
    Case { k: k.clamp(0, 10), ..case }
}

fn bowls(dice: &mut Dice) -> i64 {
    4 * dice.grown(1..=25)
}

/// Counts that differ by at most `spread`, at the bottom of the range or at its top.
fn filled(bowls: i64, spread: i64, dice: &mut Dice) -> Case {
    let lowest = dice.pick(&[1, 1, 1, 10_000 - spread]);
    let fish = (0..bowls).map(|_| dice.between(lowest..=lowest + spread)).collect();
    let highest_k = dice.pick(&[2, 5, 10]);
    Case { k: dice.between(0..=highest_k), fish }
}
