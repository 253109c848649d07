//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! Among evenly random sizes the shark starves at once, so these see to it that it can grow.

use std::iter::repeat_n;

use itertools::{chain, Itertools};
use lab_kit::{Board, Cell, Dice, Shape};

use crate::state::{Case, EMPTY, SHARK};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("mixed", mixed),
    ("ties", ties),
    ("level-or-below", level_or_below),
    ("reef", |dice| reef(dice.grown(3..=20), dice)),
    ("just-enough", |dice| just_enough(dice.grown(3..=20), dice)),
    ("feast", |dice| feast(dice.grown(7..=14), dice)),
    ("winding", |dice| winding(soon_wide(dice).max(3), dice.between(1..=5), dice)),
    ("far-apart", far_apart),
    ("max", |dice| feast(20, dice)),
    // 399 meals, which take the shark to size 28.
    ("max-minnows", |dice| with_shark(Board::new(20, 20, 1), dice)),
    ("max-winding", |dice| winding(20, 5, dice)),
    ("max-reef", |dice| reef(20, dice)),
];

/// A few kinds of cell in random proportions, down to no fish or no prey at all.
fn mixed(dice: &mut Dice) -> Case {
    let side = dice.grown(2..=20);
    let kinds = (0..6).map(|_| dice.pick(&[0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6])).collect_vec();
    with_shark(Board::from_fn(side, side, |_| dice.pick(&kinds)), dice)
}

/// Prey at one distance from the shark, and a few other fish that make the choice matter.
fn ties(dice: &mut Dice) -> Case {
    let (side, radius) = (dice.grown(3..=12), dice.grown(1..=6));
    let shark = Cell::new(dice.between(1..=side), dice.between(1..=side));
    let sea = Board::from_fn(side, side, |cell| match steps_between(cell, shark) {
        0 => SHARK,
        steps if steps == radius && dice.chance(70) => 1,
        steps if steps > radius && dice.chance(25) => dice.between(1..=3),
        _ => EMPTY,
    });
    Case { sea }
}

/// A tie between prey to the right and prey lower down, which a search meets in the wrong order.
fn level_or_below(dice: &mut Dice) -> Case {
    let side = dice.grown(4..=12);
    let shark = Cell::new(dice.between(1..=side - 1), dice.between(2..=side - 2));
    let steps = dice.between(2..=side - shark.col);
    let mut sea = Board::from_fn(side, side, |cell| {
        let beyond = steps_between(cell, shark) > steps;
        if beyond && dice.chance(25) {
            dice.between(1..=2)
        } else {
            EMPTY
        }
    });
    let left = dice.between(1..=shark.col - 1).min(steps - 1);
    sea[shark] = SHARK;
    sea[Cell::new(shark.row, shark.col + steps)] = 1;
    sea[Cell::new((shark.row + steps - left).min(side), shark.col - left)] = 1;
    Case { sea }
}

fn steps_between(one: Cell, other: Cell) -> i64 {
    (one.row - other.row).abs() + (one.col - other.col).abs()
}

/// Large fish force detours and wall prey off, and some give way as the shark grows.
fn reef(side: i64, dice: &mut Dice) -> Case {
    let (wall, percent) = (dice.between(3..=6), dice.between(20..=45));
    let cell = |_| if dice.chance(percent) { wall } else { dice.pick(&[0, 0, 0, 1, 1, 2]) };
    with_shark(Board::from_fn(side, side, cell), dice)
}

/// Of each size, exactly as many fish as the shark needs to grow, give or take one fish in all.
fn just_enough(side: i64, dice: &mut Dice) -> Case {
    let mut fish = (1..=6).flat_map(|size| repeat_n(size, size as usize + 1)).collect_vec();
    let at = dice.between(0..=fish.len() as i64 - 1) as usize;
    fish[at] = (fish[at] + dice.between(-1..=1)).min(6);
    fish.truncate((side * side * 3 / 4) as usize);
    scattered(side, fish, dice)
}

/// A full sea. From 7 by 7 it holds the 44 meals that make the shark larger than its own code, 9.
fn feast(side: i64, dice: &mut Dice) -> Case {
    let size = |_| dice.pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6]);
    with_shark(Board::from_fn(side, side, size), dice)
}

/// One corridor between walls of size 6, with each size of prey at the other end from the last.
fn winding(side: i64, largest_prey: i64, dice: &mut Dice) -> Case {
    let lane = |row: i64| {
        let cols = if row % 2 == 1 { 1..=side } else { side..=side };
        cols.map(move |col| Cell::new(row, if (row - 1) % 4 < 2 { col } else { side + 1 - col }))
    };
    let mut corridor = (1..=side).flat_map(lane).collect_vec();
    let mut sea = Board::new(side, side, 6);
    for size in (1..=largest_prey).rev() {
        // Small seas have no room for the larger prey.
        if corridor.len() as i64 > (2..=size + 1).sum() {
            corridor.drain(..=size as usize).for_each(|cell| sea[cell] = size);
            corridor.reverse();
        }
    }
    corridor.iter().for_each(|&cell| sea[cell] = EMPTY);
    sea[corridor[0]] = SHARK;
    if dice.chance(50) {
        sea = Board::from_fn(side, side, |cell| sea[Cell::new(cell.col, cell.row)]);
    }
    Case { sea }
}

/// A few fish in a sea that is soon as wide as any.
fn far_apart(dice: &mut Dice) -> Case {
    let side = soon_wide(dice);
    let fish = (0..dice.between(1..=side + 1)).map(|_| dice.pick(&[1, 1, 2])).collect();
    scattered(side, fish, dice)
}

/// A side that reaches the limit early, for seas with few meals to simulate.
fn soon_wide(dice: &mut Dice) -> i64 {
    dice.grown(2..=100).min(20)
}

fn scattered(side: i64, fish: Vec<i64>, dice: &mut Dice) -> Case {
    let mut sea = Board::new(side, side, EMPTY);
    for (cell, code) in dice.shuffled(sea.cells()).into_iter().zip(chain([SHARK], fish)) {
        sea[cell] = code;
    }
    Case { sea }
}

fn with_shark(mut sea: Board<i64>, dice: &mut Dice) -> Case {
    let side = sea.rows();
    sea[Cell::new(dice.between(1..=side), dice.between(1..=side))] = SHARK;
    Case { sea }
}
