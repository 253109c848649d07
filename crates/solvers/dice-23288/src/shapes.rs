//! Generators, each aimed at a boundary or a tie in the rules.

use lab_kit::{Board, Dice, Heading, Run, Shape};

use crate::state::{Case, Die};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("scattered", scattered),
    ("few-numbers", few_numbers),
    ("patches", |dice| Case { map: patches(side(dice), side(dice), dice), moves: moves(dice) }),
    ("straight-on", |dice| straight_on(side(dice), side(dice), moves(dice), dice)),
    ("narrow", narrow),
    ("long-tour", long_tour),
    ("ocean", ocean),
    ("max", |dice| straight_on(20, 20, 1000, dice)),
    // The highest score, the deepest recursion, and the most work for a search on every move.
    ("max-nines", |_| Case { map: Board::new(20, 20, 9), moves: 1000 }),
    ("max-patches", |dice| Case { map: patches(20, 20, dice), moves: 1000 }),
];

fn side(dice: &mut Dice) -> i64 {
    dice.grown(2..=20)
}

/// Seldom fewer than it takes to show a wrong face, which must first come round to the bottom.
fn moves(dice: &mut Dice) -> i64 {
    dice.grown(1..=300) + dice.pick(&[0, 5, 10, 20])
}

/// Above 6, a number turns the die the same way whatever its face.
fn scattered(dice: &mut Dice) -> Case {
    let (rows, cols, highest) = (side(dice), side(dice), dice.pick(&[6, 9]));
    Case { map: dice.board(rows, cols, 1..=highest), moves: moves(dice) }
}

/// Regions that bend, enclose each other and touch at corners.
fn few_numbers(dice: &mut Dice) -> Case {
    let numbers = [dice.between(1..=3), dice.between(3..=6), dice.between(1..=9)];
    let numbers = &numbers[..dice.between(2..=3) as usize];
    Case { map: Board::from_fn(side(dice), side(dice), |_| dice.pick(numbers)), moves: moves(dice) }
}

/// Two cells across, either way round, so that rows cannot pass for columns and the die bounces.
fn narrow(dice: &mut Dice) -> Case {
    let sides = [2, dice.grown(4..=20)];
    let sides = dice.shuffled(sides);
    straight_on(sides[0], sides[1], moves(dice), dice)
}

/// Soon at the limits, with moves enough to meet the far edges.
fn long_tour(dice: &mut Dice) -> Case {
    straight_on(soon_long(dice), soon_long(dice), dice.grown(60..=8000).min(1000), dice)
}

/// One region of hundreds of cells round a few islands, for scores that outgrow narrow integers.
fn ocean(dice: &mut Dice) -> Case {
    let (rows, cols, water) = (soon_long(dice), soon_long(dice), dice.between(1..=9));
    let number = |_| if dice.chance(15) { dice.between(1..=9) } else { water };
    Case { map: Board::from_fn(rows, cols, number), moves: moves(dice) }
}

fn soon_long(dice: &mut Dice) -> i64 {
    dice.grown(2..=200).min(20)
}

/// Large regions of any numbers, made by letting cells copy their neighbours.
fn patches(rows: i64, cols: i64, dice: &mut Dice) -> Board<i64> {
    let mut map = dice.board(rows, cols, 1..=9);
    for _ in 0..dice.between(1..=6) {
        for cell in dice.shuffled(map.cells()) {
            map[cell] = *map.get(cell.step(dice.pick(&Heading::SIDES))).unwrap_or(&map[cell]);
        }
    }
    map
}

/// On a random map the die circles near its corner. Here a cell mostly gets the face that first
/// lands on it, or one next to that, so the die runs on and the comparison is always close.
fn straight_on(rows: i64, cols: i64, moves: i64, dice: &mut Dice) -> Case {
    let run = Run::faithful();
    let (mut die, mut map) = (Die::new(&run), patches(rows, cols, dice));
    let mut visited = map.map(|_| false);
    for _ in 0..moves {
        die.roll(&map, &run);
        if !std::mem::replace(&mut visited[die.cell], true) {
            map[die.cell] = (die.faces.bottom + dice.pick(&[-1, 0, 0, 0, 0, 1])).max(1);
        }
        die.turn(map[die.cell], &run);
    }
    Case { map, moves }
}
