//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! On solid ice only the corners melt, however the blocks turn, and after many casts a broken board
//! is bare. Both hide every mistake, so these put holes in the ice and stop while some is left.

use std::ops::RangeInclusive;

use lab_kit::{Board, Cell, Dice, Run, Shape};

use crate::model;
use crate::state::{self, Case, Ice};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("thin", thin),
    ("floes", floes),
    ("chequered", chequered),
    ("last-drops", last_drops),
    ("holes", holes),
    ("same-level", same_level),
    ("long-thaw", long_thaw),
    ("every-level", every_level),
    ("max", |dice| with_casts(ice(6, 1, 90..=100, dice), 1000, dice)),
    // The highest total, and one chunk of 4,096 cells, which overflows a recursive search.
    ("max-solid", |dice| with_casts(Board::new(64, 64, 100), 1, dice)),
    ("max-floes", |dice| with_casts(ice(6, 35, 1..=100, dice), 20, dice)),
];

/// N, which is mostly 2 or 3: each step up is four times the work.
fn small_n(dice: &mut Dice) -> i64 {
    dice.grown(1..=5).max(2)
}

/// Cells run out at once, so it matters when each is judged.
fn thin(dice: &mut Dice) -> Case {
    let (holes, most) = (dice.between(0..=20), dice.between(1..=3));
    with_casts(ice(small_n(dice), holes, 1..=most, dice), dice.between(1..=3), dice)
}

/// Many chunks, which touch at corners, across the edges and round empty cells.
fn floes(dice: &mut Dice) -> Case {
    let (holes, most) = (dice.between(35..=70), dice.pick(&[9, 100]));
    with_casts(ice(small_n(dice), holes, 2..=most, dice), dice.between(1..=3), dice)
}

/// A chessboard with a few flaws: small chunks, and empty cells that touch several of them.
fn chequered(dice: &mut Dice) -> Case {
    let mut ice = ice(small_n(dice), 5, 2..=9, dice);
    let (colour, flaws) = (dice.between(0..=1), dice.between(10..=30));
    for cell @ Cell { row, col } in ice.cells() {
        if (row + col) % 2 == colour && !dice.chance(flaws) {
            ice[cell] = 0;
        }
    }
    with_casts(ice, 1, dice)
}

/// Ends as the last ice melts, or a cast or two before or after.
fn last_drops(dice: &mut Dice) -> Case {
    let (holes, most) = (dice.pick(&[0, 20, 50, 90]), dice.grown(2..=12));
    let mut case = with_casts(ice(dice.between(2..=3), holes, 1..=most, dice), 60, dice);
    let mut left = case.ice.clone();
    let leaves_some = |&&level: &&i64| {
        model::cast(&mut left, 0, level, &mut Run::faithful());
        state::total(&left) > 0
    };
    let casts = case.levels.iter().take_while(leaves_some).count() as i64;
    case.levels.truncate((casts + dice.pick(&[-2, -1, -1, 0, 1, 2])).max(1) as usize);
    case
}

/// Thick ice, whose losses tell where its holes have been carried.
fn holes(dice: &mut Dice) -> Case {
    let holes = dice.between(10..=30);
    with_casts(ice(small_n(dice), holes, 5..=30, dice), dice.grown(2..=20), dice)
}

/// One level again and again, which cannot be merged or skipped: ice melts between the turns.
fn same_level(dice: &mut Dice) -> Case {
    let n = small_n(dice);
    let mut levels = vec![dice.between(0..=n); dice.between(2..=5) as usize];
    levels.push(dice.between(0..=n));
    Case { ice: ice(n, 20, 1..=12, dice), levels }
}

/// Hundreds of casts, on ice thick enough to last.
fn long_thaw(dice: &mut Dice) -> Case {
    let (n, casts) = (dice.between(2..=3), dice.grown(5..=400));
    with_casts(ice(n, 2, casts.min(90)..=100, dice), casts, dice)
}

/// Each level once, on boards up to the largest and with totals past 16 bits.
fn every_level(dice: &mut Dice) -> Case {
    let (n, most) = (dice.grown(3..=24).min(6), dice.pick(&[20, 100, 100]));
    Case { ice: ice(n, 25, 1..=most, dice), levels: dice.shuffled(0..=n) }
}

/// A board of side 2^`n`, with about `holes` empty cells in a hundred.
fn ice(n: i64, holes: i64, amounts: RangeInclusive<i64>, dice: &mut Dice) -> Ice {
    let amount = |_| if dice.chance(holes) { 0 } else { dice.between(amounts.clone()) };
    Board::from_fn(1 << n, 1 << n, amount)
}

fn with_casts(ice: Ice, count: i64, dice: &mut Dice) -> Case {
    let n = ice.rows().ilog2().into();
    Case { levels: (0..count).map(|_| dice.between(0..=n)).collect(), ice }
}
