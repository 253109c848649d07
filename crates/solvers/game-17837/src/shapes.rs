//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! Most random games never end, and an answer of -1 hides every fault. So most shapes deal several
//! games and keep one that ends.

use itertools::{iproduct, Itertools};
use lab_kit::{Board, Case as _, Cell, Dice, Heading, Run, Shape};

use crate::state::{Case, Game, Piece, BLUE, HEADINGS, RED, WHITE};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("crowded", |dice| best_of(6, crowded, |_| true, dice)),
    ("scattered", |dice| best_of(6, scattered, |_| true, dice)),
    ("last-turns", |dice| disguised(dice.pick(FOUND), dice.grown(4..=12), dice)),
    ("wedged", |dice| best_of(24, wedged, |game| game.stuck_riders % 2 == 1, dice)),
    ("pile-up", |dice| best_of(12, pile_up, |game| game.tallest() > 4, dice)),
    ("frozen", frozen),
    ("any", scattered),
    ("max", max_stacks),
    ("max-ending", |dice| best_of(24, |dice| deal(12, 10, 5, dice), |_| true, dice)),
    ("max-last-turn", |dice| disguised(dice.pick(FOUND), 12, dice)),
];

/// Random games almost never end on turn 1000 or 1001, so these came from a search.
const FOUND: &[&str] = &[
    include_str!("../../../../fixtures/game-17837/ends-on-1000.in"),
    include_str!("../../../../fixtures/game-17837/ends-on-1000-five-pieces.in"),
    include_str!("../../../../fixtures/game-17837/ends-on-1001.in"),
    include_str!("../../../../fixtures/game-17837/ends-on-1001-five-pieces.in"),
];

fn crowded(dice: &mut Dice) -> Case {
    deal(dice.grown(4..=6), dice.between(5..=10), 5, dice)
}

fn scattered(dice: &mut Dice) -> Case {
    deal(dice.grown(4..=12), dice.between(4..=10), dice.between(0..=20), dice)
}

/// One row runs between blue cells, so that a piece which is carried along it while facing up or
/// down is blocked both ways.
fn wedged(dice: &mut Dice) -> Case {
    let mut case = deal(dice.grown(4..=5), dice.between(7..=10), 5, dice);
    let row = dice.between(1..=2);
    for col in dice.shuffled(1..=case.colours.cols()).into_iter().take(2) {
        wall_in(&mut case.colours, Piece { cell: Cell::new(row, col), heading: Heading::North });
    }
    transformed(case, dice)
}

/// All the pieces in one row, where stacks meet head-on and jump past four.
fn pile_up(dice: &mut Dice) -> Case {
    let mut case = deal(dice.grown(5..=12), 0, 0, dice);
    let side = case.colours.rows();
    let row = dice.between(1..=side);
    for col in dice.shuffled(1..=side).into_iter().take(dice.between(5..=10) as usize) {
        case.pieces.push(Piece { cell: Cell::new(row, col), heading: dice.pick(&HEADINGS[..2]) });
    }
    transformed(case, dice)
}

/// Every piece is blocked both ways, or all but one are.
fn frozen(dice: &mut Dice) -> Case {
    let mut case = scattered(dice);
    for &piece in &case.pieces[dice.pick(&[0, 0, 1])..] {
        wall_in(&mut case.colours, piece);
    }
    case
}

/// Paints blue the cells ahead of `piece` and behind it.
fn wall_in(colours: &mut Board<i64>, piece: Piece) {
    for cell in [1, -1].map(|steps| piece.cell.go(piece.heading, steps)) {
        if colours.contains(cell) {
            colours[cell] = BLUE;
        }
    }
}

/// The most work: three pieces to a row carry each other about for all 1,000 turns.
fn max_stacks(dice: &mut Dice) -> Case {
    let cells = iproduct!(1..=4, 1..=3).take(10).map(|(row, col)| Cell::new(row, col));
    let pieces = cells.map(|cell| Piece { cell, heading: Heading::East }).collect();
    let colours =
        Board::from_fn(12, 12, |cell| if cell.col == 4 { BLUE } else { dice.between(WHITE..=RED) });
    Case { colours, pieces }
}

/// Of `count` games, one that ends before long: one that is `wanted` if any is, and the latest.
fn best_of(
    count: usize,
    deal: fn(&mut Dice) -> Case,
    wanted: fn(&Game) -> bool,
    dice: &mut Dice,
) -> Case {
    let last_turn = dice.grown(20..=100);
    let merit = |case: &Case| {
        let mut game = Game::new(case);
        game.play(last_turn, &mut Run::faithful()).map(|turn| (wanted(&game), turn))
    };
    (0..count).map(|_| deal(dice)).max_by_key(merit).expect("at least one game")
}

fn deal(side: i64, count: i64, percent_blue: i64, dice: &mut Dice) -> Case {
    let percent_red = dice.pick(&[20, 50, 50, 80]);
    let colours = Board::from_fn(side, side, |_| match () {
        () if dice.chance(percent_blue) => BLUE,
        () if dice.chance(percent_red) => RED,
        () => WHITE,
    });
    let cells = dice.shuffled(colours.cells()).into_iter().take(count as usize);
    let pieces = cells.map(|cell| Piece { cell, heading: dice.pick(&HEADINGS) }).collect();
    Case { colours, pieces }
}

/// A game that ends on the same turn as the one in `text`: that game somewhere on a blue board, of
/// `side` if it fits, with some more pieces that can never move.
fn disguised(text: &str, side: i64, dice: &mut Dice) -> Case {
    let found = Case::from_text(text).expect("a fixture is legal");
    let side = side.max(found.colours.rows());
    let margin = side - found.colours.rows();
    let (down, right) = (dice.between(0..=margin), dice.between(0..=margin));
    let shifted = |cell: Cell| Cell::new(cell.row + down, cell.col + right);
    let mut case = moved(&found, side, shifted);

    let is_idle = |piece: &Piece| {
        (-1..=1).all(|steps| case.blocks(piece.cell.go(piece.heading, steps)))
            && case.pieces.iter().all(|other| other.cell != piece.cell)
    };
    let anywhere = case.colours.cells().map(|cell| Piece { cell, heading: dice.pick(&HEADINGS) });
    let idle = anywhere.filter(is_idle).collect_vec();
    let extra = dice.grown(0..=10 - case.pieces.len() as i64);
    for piece in dice.shuffled(idle).into_iter().take(extra as usize) {
        case.pieces.insert(dice.between(0..=case.pieces.len() as i64) as usize, piece);
    }
    transformed(case, dice)
}

/// The same game under one of the square's eight symmetries.
fn transformed(case: Case, dice: &mut Dice) -> Case {
    let side = case.colours.rows();
    let [transpose, flip_rows, flip_cols] = [(); 3].map(|()| dice.chance(50));
    let mirror = |line, flip| if flip { side + 1 - line } else { line };
    moved(&case, side, |Cell { row, col }| {
        let (row, col) = if transpose { (col, row) } else { (row, col) };
        Cell::new(mirror(row, flip_rows), mirror(col, flip_cols))
    })
}

/// `case` on a blue board, with each of its cells at `place`, which keeps neighbours together.
fn moved(case: &Case, side: i64, place: impl Fn(Cell) -> Cell) -> Case {
    let mut colours = Board::new(side, side, BLUE);
    case.colours.cells().for_each(|cell| colours[place(cell)] = case.colours[cell]);
    let pieces = case.pieces.iter().map(|piece| {
        let (cell, ahead) = (place(piece.cell), place(piece.cell.step(piece.heading)));
        let heading = HEADINGS.into_iter().find(|&heading| cell.step(heading) == ahead);
        Piece { cell, heading: heading.expect("neighbours stay together") }
    });
    Case { colours, pieces: pieces.collect() }
}
