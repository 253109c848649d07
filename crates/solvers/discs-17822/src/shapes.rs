//! Generators, each aimed at a boundary or a tie in the rules.

use lab_kit::{Board, Cell, Dice, Shape};

use crate::state::{Case, Command};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("crowded", crowded),
    ("scattered", scattered),
    ("whole-mean", whole_mean),
    ("tall", tall),
    ("converging", converging),
    ("max", max),
    ("max-converging", max_converging),
    // One region of 2,500 equal numbers, which overflows a recursive search.
    ("max-equal", |dice| with_commands(Board::new(50, 50, 1000), 50, dice)),
];

/// So few values that most are erased, often all of them.
fn crowded(dice: &mut Dice) -> Case {
    let (rows, cols, highest) = (dice.grown(2..=50), dice.grown(2..=50), dice.between(1..=5));
    with_commands(dice.board(rows, cols, 1..=highest), dice.grown(1..=50), dice)
}

/// About as many values as places, so that erasing and averaging take turns.
fn scattered(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(2..=50), dice.grown(3..=50));
    let spread = (rows * cols * dice.between(1..=3)).min(999);
    let lowest = dice.pick(&[1, 1, 1000 - spread]);
    with_commands(dice.board(rows, cols, lowest..=lowest + spread), dice.grown(2..=50), dice)
}

/// Distinct numbers whose mean is one of them, or misses one by the least possible.
fn whole_mean(dice: &mut Dice) -> Case {
    let (rows, cols) = (dice.grown(2..=12), dice.grown(2..=12));
    let mut offsets: Vec<i64> =
        (0..rows * cols - 1).map(|index| 2 * index - rows * cols / 2 * 2 + 2).collect();
    // The others sum to 0 or to rows * cols - 1, and this one cancels that, give or take 1.
    offsets.push(dice.pick(&[0, 0, 1, -1]) - offsets.iter().sum::<i64>());
    let mean = rows * cols + dice.between(2..=9);
    let mut offsets = dice.shuffled(offsets).into_iter();
    let discs = Board::from_fn(rows, cols, |_| mean + offsets.next().expect("one for each place"));
    with_commands(discs, dice.grown(1..=8), dice)
}

/// Enough discs to tell the multiples of x from its powers and its doublings.
fn tall(dice: &mut Dice) -> Case {
    let (rows, cols, highest) = (dice.grown(6..=50), dice.between(2..=4), dice.between(4..=12));
    with_commands(dice.board(rows, cols, 1..=highest), dice.grown(1..=10), dice)
}

/// Many commands on a small board, whose numbers close in on the mean until they meet.
fn converging(dice: &mut Dice) -> Case {
    let (rows, cols, highest) = (dice.grown(2..=6), dice.grown(2..=6), dice.between(5..=80));
    with_commands(dice.board(rows, cols, 1..=highest), dice.grown(5..=50), dice)
}

fn max(dice: &mut Dice) -> Case {
    with_commands(dice.board(50, 50, 1..=1000), 50, dice)
}

/// No number ever meets its equal, so every command scans the board and then averages.
fn max_converging(dice: &mut Dice) -> Case {
    let number =
        |Cell { row, col }| if row % 2 == 0 { 1 + row + 5 * col } else { 1000 - row - 5 * col };
    with_commands(Board::from_fn(50, 50, number), 50, dice)
}

fn with_commands(discs: Board<i64>, count: i64, dice: &mut Dice) -> Case {
    let command = |_| {
        // A small x turns several discs.
        let highest = if dice.chance(60) { discs.rows().min(3) } else { discs.rows() };
        let x = dice.between(2..=highest);
        Command { x, clockwise: dice.chance(50), k: dice.between(1..=discs.cols() - 1) }
    };
    Case { commands: (0..count).map(command).collect(), discs }
}
