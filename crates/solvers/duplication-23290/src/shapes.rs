//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! The fish nearly double each round, so these choose a start first and then play it to see how
//! many rounds it can have. Rare events are aimed at in the same way: by playing a few starts.

use itertools::Itertools;
use lab_kit::{Cell, Dice, Heading, Shape};

use crate::model::true_rounds;
use crate::state::{heading, Case, Round, MOST_FISH, SIDE};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("scattered", |dice| lasting(scattered(dice.between(1..=10), dice), dice.grown(1..=20), FEW)),
    ("trapped", |dice| showing(|round| round.swim.trapped > 0, dice)),
    ("ties", |dice| lasting(scattered(dice.between(2..=4), dice), dice.grown(4..=15), FEW)),
    ("under-the-shark", |dice| showing(|round| round.hunt.caught_at_start, dice)),
    ("standoff", standoff),
    ("on-a-smell", |dice| showing(|round| round.hunt.caught_on_smell, dice)),
    ("out-of-reach", out_of_reach),
    ("boom", |dice| lasting(scattered(dice.between(1..=10), dice), 30, dice.grown(500..=200_000))),
    ("max", |dice| lasting(scattered(10, dice), 100, MOST_FISH)),
    // Found by search: ten fish that the shark holds to 7,594 for all 100 rounds.
    ("max-rounds", |dice| {
        let kinds = [([2, 1, 3], 3), ([1, 1, 6], 3), ([2, 1, 6], 2), ([2, 1, 5], 2)];
        found(100, &kinds, Cell::new(3, 1), dice)
    }),
    // Found by search: slow growth, which makes a list of fish take over five million moves.
    ("max-moves", |dice| found(59, &[([2, 1, 2], 1), ([2, 1, 4], 1)], Cell::new(2, 3), dice)),
];

/// Few enough for a program that lists its fish to answer at once.
const FEW: i64 = 5000;

fn scattered(count: i64, dice: &mut Dice) -> Case {
    let fish = (0..count).map(|_| (any_cell(dice), dice.pick(&Heading::ALL))).collect();
    Case { s: 1, fish, shark: any_cell(dice) }
}

/// Fish on the two by two square in one corner, where the edges help to trap them.
fn cornered(dice: &mut Dice) -> Case {
    let [top, left] = [(); 2].map(|()| dice.pick(&[1, SIDE - 1]));
    let mut case = scattered(dice.between(2..=10), dice);
    for (cell, _) in &mut case.fish {
        *cell = Cell::new(top + dice.between(0..=1), left + dice.between(0..=1));
    }
    case
}

/// A start on which `event` happens, with some rounds after it for the effect to reach the total.
fn showing(event: fn(&Round) -> bool, dice: &mut Dice) -> Case {
    for _ in 0..8 {
        let case = cornered(dice);
        if let Some(before) = true_rounds(&case).take(7).position(|round| event(&round)) {
            return lasting(case, before as i64 + dice.between(3..=6), 4 * FEW);
        }
    }
    lasting(cornered(dice), 10, FEW)
}

/// Fish so far from the shark that every route of its first hunt catches nothing.
fn out_of_reach(dice: &mut Dice) -> Case {
    let starts = (0..24).map(|_| scattered(dice.between(1..=3), dice));
    let first_catch = |case: &Case| true_rounds(case).next().map(|round| round.hunt.caught);
    let case = starts.find_or_last(|case| first_catch(case) == Some(0)).expect("24 starts");
    lasting(case, dice.grown(3..=12), FEW)
}

/// One or two kinds of fish, which the shark can often keep down for all 100 rounds.
fn standoff(dice: &mut Dice) -> Case {
    let mut case = scattered(dice.pick(&[1, 1, 2]), dice);
    case.fish = case.fish.repeat(dice.grown(1..=5) as usize);
    let rounds = if dice.chance(60) { 100 } else { dice.grown(3..=100) };
    lasting(case, rounds, FEW)
}

/// `case` with as many rounds, up to `rounds`, as keep it within `most` fish. One always does.
fn lasting(case: Case, rounds: i64, most: i64) -> Case {
    let fitting = true_rounds(&case).take(rounds as usize).take_while(|round| round.fish <= most);
    Case { s: fitting.count() as i64, ..case }
}

/// So many fish of each `r c d`, in any order.
fn found(s: i64, kinds: &[([i64; 3], usize)], shark: Cell, dice: &mut Dice) -> Case {
    let fish = |&([r, c, d], count): &([i64; 3], usize)| vec![(Cell::new(r, c), heading(d)); count];
    Case { s, fish: dice.shuffled(kinds.iter().flat_map(fish)), shark }
}

fn any_cell(dice: &mut Dice) -> Cell {
    Cell::new(dice.between(1..=SIDE), dice.between(1..=SIDE))
}
