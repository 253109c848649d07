//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! The answer is only a total mass. A wrong direction or speed shows when it changes a later
//! collision, and nothing shows once all the mass has burnt, so most of these arrange a few turns
//! that are full of collisions.

use std::ops::RangeInclusive;

use itertools::{iproduct, Itertools};
use lab_kit::{Board, Cell, Dice, Heading, Run, Shape};

use crate::model;
use crate::state::{Case, Fireball};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("crowded", crowded),
    ("ambush", ambush),
    ("embers", embers),
    ("laps", laps),
    ("reunion", reunion),
    ("pile-up", |dice| pile_up(dice.grown(4..=50), dice.between(1..=4), dice)),
    ("sparse", sparse),
    ("max", |dice| scattered(50, 2500, 1000, 1..=1000, dice)),
    // Heavy fireballs take the most collisions to burn out.
    ("max-heavy", |dice| scattered(50, 2500, 1000, 1000..=1000, dice)),
    ("max-convoy", max_convoy),
    ("max-pairs", max_pairs),
    ("max-pile-up", |dice| pile_up(50, 12, dice)),
];

fn crowded(dice: &mut Dice) -> Case {
    let n = dice.grown(4..=20);
    let count = dice.pick(&[n, 2 * n, n * n / 2, n * n]);
    scattered(n, count, dice.grown(2..=15), 1..=1000, dice)
}

/// Two to five fireballs meet, and others are timed to hit whatever comes of it in later turns.
fn ambush(dice: &mut Dice) -> Case {
    let (n, k) = (dice.grown(5..=50), dice.between(2..=4));
    let (board, mut case) = (Board::new(n, n, ()), Case { n, k, fireballs: Vec::new() });
    let target = any_cell(n, dice);
    let parities = dice.pick(&[[0, 0], [1, 1], [0, 1], [0, 1]]);
    for index in 0..dice.between(2..=5) as usize {
        let heading = dice.pick(&Heading::SIDES).turned(parities[index.min(1)]);
        aim(&mut case, &board, target, 1, heading, dice);
    }
    for turn in 2..=k {
        let mut before = case.fireballs.clone();
        for turn in 1..turn {
            let played = model::play_turn(&board, &mut before, turn, &mut Run::faithful());
            played.expect("the true rules never halt");
        }
        if let Some(victim) = dice.shuffled(before).first() {
            let target = victim.cell.go(victim.heading, victim.speed);
            aim(&mut case, &board, target, turn, dice.pick(&Heading::ALL), dice);
        }
    }
    case
}

/// Masses whose sums fall on both sides of 5, among heavy ones for the pieces to hit.
fn embers(dice: &mut Dice) -> Case {
    let (n, heaviest) = (dice.grown(4..=12), dice.between(2..=4));
    let mut case =
        scattered(n, dice.between(n * n / 2..=n * n), dice.grown(3..=8), 1..=heaviest, dice);
    for fireball in &mut case.fireballs {
        fireball.mass *= dice.pick(&[1, 1, 1, 1, 250]);
    }
    case
}

/// Speeds of whole and half laps, so that fireballs stand still and pieces meet each other.
fn laps(dice: &mut Dice) -> Case {
    let n = 2 * dice.grown(2..=8);
    let mut case = scattered(n, dice.between(n..=2 * n), dice.grown(2..=12), 500..=1000, dice);
    for fireball in &mut case.fireballs {
        let halves = dice.pick(&[1, 2, 4, 2000 / n]);
        fireball.speed = (halves * n / 2 + dice.pick(&[0, 0, 0, -1, 1])).min(1000);
    }
    case
}

/// The pieces of a collision are all back on its cell every N turns, so one heavy pair keeps a
/// long run changing. The run ends on such a reunion or just before it.
fn reunion(dice: &mut Dice) -> Case {
    let (n, last) = if dice.chance(30) {
        // Only a large board spaces the reunions out enough for the mass to last.
        (dice.pick(&[47, 49]), 1000)
    } else {
        let n = 2 * dice.grown(2..=24) + 1;
        (n, dice.between(n + 1..=18 * n))
    };
    let (board, target) = (Board::new(n, n, ()), any_cell(n, dice));
    let (first, k) = ((last - 1) % n + 1, last - dice.pick(&[0, 0, 1]));
    let mut case = Case { n, k, fireballs: Vec::new() };
    for heading in dice.shuffled(Heading::ALL).into_iter().take(3) {
        aim(&mut case, &board, target, first, heading, dice);
    }
    case.fireballs.iter_mut().for_each(|fireball| fireball.mass = dice.between(900..=1000));
    case
}

/// Every cell in line with one cell sends a fireball there: far more than eight at once, with a
/// mass and a total speed that outgrow 16 bits on a large board.
fn pile_up(n: i64, k: i64, dice: &mut Dice) -> Case {
    let (board, target) = (Board::new(n, n, ()), any_cell(n, dice));
    let fireball = |(distance, heading): (i64, Heading)| Fireball {
        cell: board.wrap(target.go(heading, -distance)),
        mass: dice.between(990..=1000),
        speed: distance + n * dice.between(0..=(1000 - distance) / n),
        heading,
    };
    let fireballs = iproduct!(1..=n / 2, Heading::ALL).map(fireball).unique_by(|it| it.cell);
    let mut case = Case { n, k, fireballs: fireballs.collect() };
    // Bystanders, for the pieces to hit.
    case.fireballs.extend(scattered(n, 2 * n, k, 1..=1000, dice).fireballs);
    case.fireballs = case.fireballs.into_iter().unique_by(|fireball| fireball.cell).collect();
    case
}

/// From no fireball at all to a handful, on any board and for any number of turns.
fn sparse(dice: &mut Dice) -> Case {
    let n = (4 * dice.grown(1..=50)).min(50);
    let count = if dice.chance(40) { dice.between(0..=1) } else { dice.between(2..=n) };
    scattered(n, count, dice.grown(1..=100), 1..=1000, dice)
}

/// A full board that never collides: the most flights and the largest answer.
fn max_convoy(dice: &mut Dice) -> Case {
    let (speed, heading) = (dice.between(951..=999), dice.pick(&Heading::ALL));
    full_board(1000, |cell| Fireball { cell, mass: 1000, speed, heading })
}

/// Neighbours meet in pairs, which leaves 2N² fireballs, and the run ends while they are many.
fn max_pairs(dice: &mut Dice) -> Case {
    full_board(dice.between(8..=12), |cell| {
        let speed = 50 * dice.between(1..=19) + cell.col % 2;
        Fireball { cell, mass: dice.between(900..=1000), speed, heading: Heading::East }
    })
}

fn full_board(k: i64, fireball: impl FnMut(Cell) -> Fireball) -> Case {
    Case { n: 50, k, fireballs: Board::new(50, 50, ()).cells().map(fireball).collect() }
}

fn scattered(n: i64, count: i64, k: i64, mass: RangeInclusive<i64>, dice: &mut Dice) -> Case {
    let cells = dice.shuffled(Board::new(n, n, ()).cells()).into_iter().take(count as usize);
    let fireball = |cell| Fireball {
        cell,
        mass: dice.between(mass.clone()),
        speed: any_speed(n, dice),
        heading: dice.pick(&Heading::ALL),
    };
    Case { n, k, fireballs: cells.map(fireball).collect() }
}

/// Adds a fireball that lands on `target` in `turn`, unless its starting cell is taken.
fn aim(
    case: &mut Case,
    board: &Board<()>,
    target: Cell,
    turn: i64,
    heading: Heading,
    dice: &mut Dice,
) {
    let speed = any_speed(case.n, dice);
    let cell = board.wrap(target.go(heading, -speed * turn));
    if case.fireballs.iter().all(|other| other.cell != cell) {
        case.fireballs.push(Fireball { cell, mass: dice.between(20..=1000), speed, heading });
    }
}

fn any_cell(n: i64, dice: &mut Dice) -> Cell {
    Cell::new(dice.between(1..=n), dice.between(1..=n))
}

fn any_speed(n: i64, dice: &mut Dice) -> i64 {
    let fastest = dice.pick(&[n, 3 * n, 1000]);
    dice.between(1..=fastest)
}
