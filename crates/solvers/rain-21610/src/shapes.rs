//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! On a deep board every cell is wet and evaporates, wherever the clouds go, so the total hides
//! most errors. Most of these keep the amounts near the two thresholds, 1 and 2.

use lab_kit::{Board, Dice, Shape};

use crate::state::{Case, Command};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("shallow", shallow),
    ("compass", compass),
    ("laps", laps),
    ("drought", drought),
    ("deep", deep),
    ("long", |dice| with_commands(puddles(dice.grown(3..=8), dice), dice.pick(&[30, 100]), dice)),
    ("wide", wide),
    ("max", |dice| with_commands(dice.board(50, 50, 0..=100), 100, dice)),
    ("max-shallow", |dice| with_commands(puddles(50, dice), 100, dice)),
    // Cloud over nearly the whole board in every other command, and the longest way to go.
    ("max-flooded", |dice| Case {
        water: Board::new(50, 50, 100),
        commands: (0..100).map(|_| Command { d: dice.between(1..=8), s: 50 }).collect(),
    }),
];

fn shallow(dice: &mut Dice) -> Case {
    with_commands(puddles(dice.grown(2..=50), dice), dice.grown(1..=100), dice)
}

/// Every direction once, on a board large enough to tell them all apart.
fn compass(dice: &mut Dice) -> Case {
    let water = puddles(dice.grown(4..=20), dice);
    let directions = dice.shuffled(1..=8).into_iter();
    let commands = directions.map(|d| Command { d, s: dice.between(1..=water.rows() - 1) });
    Case { commands: commands.collect(), water }
}

/// Whole laps of the board, give or take a step, so that clouds land on or beside their start.
fn laps(dice: &mut Dice) -> Case {
    let side = dice.grown(2..=50);
    let mut case = with_commands(puddles(side, dice), dice.grown(2..=30), dice);
    for command in &mut case.commands {
        let laps = dice.pick(&[1, 2, 50 / side]);
        command.s = (laps * side + dice.between(-1..=1)).min(50);
    }
    case
}

/// So little water that some commands have no cloud at all.
fn drought(dice: &mut Dice) -> Case {
    let (side, percent) = (dice.grown(2..=12), dice.pick(&[0, 10, 40]));
    let water = Board::from_fn(side, side, |_| i64::from(dice.chance(percent)));
    with_commands(water, dice.grown(2..=20), dice)
}

/// Amounts that grow past the limit on the input, and past a byte, beside dry cells.
fn deep(dice: &mut Dice) -> Case {
    let (side, percent) = (dice.grown(2..=20), dice.pick(&[50, 80, 100]));
    let water = Board::from_fn(side, side, |_| {
        let range = if dice.chance(percent) { 97..=100 } else { 0..=2 };
        dice.between(range)
    });
    with_commands(water, dice.grown(3..=100), dice)
}

/// A few commands on a board that grows to the limit sooner than the others do.
fn wide(dice: &mut Dice) -> Case {
    let side = (5 * dice.grown(2..=50)).min(50);
    with_commands(puddles(side, dice), dice.between(2..=4), dice)
}

fn puddles(side: i64, dice: &mut Dice) -> Board<i64> {
    let deepest = dice.pick(&[2, 3, 3, 6]);
    dice.board(side, side, 0..=deepest)
}

fn with_commands(water: Board<i64>, count: i64, dice: &mut Dice) -> Case {
    let command = |_| {
        let farthest = dice.pick(&[water.rows(), 50]);
        Command { d: dice.between(1..=8), s: dice.between(1..=farthest) }
    };
    Case { commands: (0..count).map(command).collect(), water }
}
