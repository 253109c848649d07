//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! A rewrite pushes most marbles outward and off the board, so a fault at the outer end shows only
//! on a small board, on a nearly empty one, or in a chain reaction that reaches that far.

use std::collections::VecDeque;
use std::iter::repeat_n;

use lab_kit::{Dice, Shape};

use crate::model;
use crate::state::{Case, Cast, Track};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("mixed", mixed),
    ("demolition", demolition),
    ("chain", |dice| chain(side(25, dice), dice.grown(1..=6), dice)),
    ("two-values", two_values),
    ("sparse", sparse),
    ("last-struck", last_struck),
    ("long", |dice| full(side(7, dice), dice.between(20..=100), dice)),
    ("colliding", colliding),
    ("max", |dice| full(49, 100, dice)),
    ("max-chain", |dice| chain(49, 100, dice)),
    ("max-reach", max_reach),
];

fn mixed(dice: &mut Dice) -> Case {
    let mut case = full(side(49, dice), dice.grown(1..=20), dice);
    case.marbles.truncate(dice.between(case.side..=case.side * case.side * 3 / 2) as usize);
    case
}

/// So much explodes on a small board that marbles come back from the very end of the spiral.
fn demolition(dice: &mut Dice) -> Case {
    with_best_casts(full(dice.pick(&[5, 5, 7]), 0, dice), dice.grown(25..=60), dice)
}

/// With two values, every run that goes lets its neighbours join.
fn two_values(dice: &mut Dice) -> Case {
    let (side, values) = (side(21, dice) + 2, dice.shuffled(1..=3));
    let marbles = marbles(side * side - 1, &values[..2], dice);
    Case { side, marbles, casts: casts(side, dice.grown(1..=10), dice) }
}

/// Few marbles or none, so that strikes hit empty cells and the board may be cleared.
fn sparse(dice: &mut Dice) -> Case {
    let side = side(15, dice);
    let marbles = marbles(dice.between(0..=8), &[1, 2, 3], dice);
    Case { side, marbles, casts: casts(side, dice.grown(3..=15), dice) }
}

/// The marbles end on the last cell that the first cast strikes, or one cell to either side of it.
fn last_struck(dice: &mut Dice) -> Case {
    let mut case = full(side(7, dice), 1, dice);
    let struck = Track::new(case.side).struck(case.casts[0]);
    case.marbles.truncate(struck[struck.len() - 1] + dice.pick(&[0, 1, 1, 2]));
    with_best_casts(case, dice.grown(12..=20), dice)
}

/// Two values in runs of two or three, with every marble of the first strike between equal runs.
/// Chain reactions start at several seams, and where they meet it matters that runs go together.
fn colliding(dice: &mut Dice) -> Case {
    let (side, mut values) = (dice.pick(&[7, 9, 11, 13]), dice.shuffled(1..=3));
    let mut casts = casts(side, dice.grown(1..=4), dice);
    casts[0].s = side / 2;
    let track = Track::new(side);
    let (struck, mut marbles, mut left_in_run) = (track.struck(casts[0]), Vec::new(), 0);
    for place in 0..track.cells.len() {
        if struck.contains(&place) {
            marbles.push(values[2]);
            left_in_run = dice.between(2..=3);
            continue;
        }
        if left_in_run == 0 {
            values.swap(0, 1);
            left_in_run = dice.between(2..=3);
        }
        marbles.push(values[0]);
        left_in_run -= 1;
    }
    Case { side, marbles, casts }
}

/// The first cast sets off a chain reaction that runs to one end of the marbles, or to both.
fn chain(side: i64, count: i64, dice: &mut Dice) -> Case {
    let (track, mut casts) = (Track::new(side), casts(side, count, dice));
    casts[0].s = side / 2;
    let struck = track.struck(casts[0]);
    // The longest chain starts about halfway along the spiral, which is 7/10 of the way out.
    let origin = (struck.len() - 1) * 7 / 10;

    // Build what the strike leaves, in layers round the seam...
    let (mut layers, mut inner, mut value) = (VecDeque::new(), struck[origin] - origin, 0);
    while inner > 0 {
        value = other_than(&[value], dice);
        let inside = inner.min(dice.between(1..=3) as usize);
        (0..inside).for_each(|_| layers.push_front(value));
        layers.extend(repeat_n(value, dice.between(4 - inside as i64..=3) as usize));
        inner -= inside;
    }
    // ...and then put in the marbles that it destroys.
    let mut marbles = Vec::from(layers);
    for place in struck {
        if place <= marbles.len() {
            let beside = &marbles[place.saturating_sub(1)..marbles.len().min(place + 1)];
            marbles.insert(place, other_than(beside, dice));
        }
    }
    marbles.truncate(track.cells.len());
    Case { side, marbles, casts }
}

/// Every cast strikes as far as it can.
fn max_reach(dice: &mut Dice) -> Case {
    let mut case = full(49, 100, dice);
    case.casts.iter_mut().for_each(|cast| cast.s = 24);
    case
}

/// Adds `count` casts, each the best scorer of several.
fn with_best_casts(mut case: Case, count: i64, dice: &mut Dice) -> Case {
    let (side, mut marbles) = (case.side, model::after(&case, case.casts.len()).marbles);
    for _ in 0..count {
        let outcome = |cast| {
            (cast, model::after(&Case { side, marbles: marbles.clone(), casts: vec![cast] }, 1))
        };
        let outcomes = casts(side, 6, dice).into_iter().map(outcome);
        let (cast, game) = outcomes.max_by_key(|(_, game)| game.score).expect("six casts");
        case.casts.push(cast);
        marbles = game.marbles;
    }
    case
}

fn side(largest: i64, dice: &mut Dice) -> i64 {
    2 * dice.grown(1..=largest / 2) + 1
}

fn full(side: i64, count: i64, dice: &mut Dice) -> Case {
    let marbles = marbles(side * side - 1, &[1, 2, 3], dice);
    Case { side, marbles, casts: casts(side, count, dice) }
}

/// `count` marbles in runs of one to three.
fn marbles(count: i64, values: &[i64], dice: &mut Dice) -> Vec<i64> {
    let mut marbles = Vec::new();
    while marbles.len() < count as usize {
        let value = dice.pick(values);
        if marbles.last() != Some(&value) {
            marbles.extend(repeat_n(value, dice.between(1..=3) as usize));
        }
    }
    marbles.truncate(count as usize);
    marbles
}

fn other_than(taken: &[i64], dice: &mut Dice) -> i64 {
    let free: Vec<i64> = (1..=3).filter(|value| !taken.contains(value)).collect();
    dice.pick(&free)
}

fn casts(side: i64, count: i64, dice: &mut Dice) -> Vec<Cast> {
    let cast = |_| {
        let any = dice.between(1..=side / 2);
        Cast { d: dice.between(1..=4), s: dice.pick(&[any, any, side / 2]) }
    };
    (0..count).map(cast).collect()
}
