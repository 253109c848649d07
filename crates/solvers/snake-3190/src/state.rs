//! The case, the state that the rules change, and the names that it is followed by.

use std::collections::{BTreeSet, VecDeque};

use lab_kit::{phrase, Atom, Board, Cell, Heading, Order, State};

pub(crate) const START: Cell = Cell::new(1, 1);

#[derive(Clone)]
pub(crate) struct Case {
    pub side: i64,
    pub apples: Vec<Cell>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub second: i64,
    /// `L` or `D`.
    pub letter: char,
}

pub(crate) struct Game {
    pub side: i64,
    pub apples: BTreeSet<Cell>,
    /// From the tail to the head.
    pub snake: VecDeque<Cell>,
    pub heading: Heading,
    pub second: i64,
}

impl Game {
    pub fn new(side: i64, apples: impl IntoIterator<Item = Cell>) -> Game {
        let apples = apples.into_iter().collect();
        Game { side, apples, snake: [START].into(), heading: Heading::East, second: 0 }
    }

    pub fn head(&self) -> Cell {
        self.snake[self.snake.len() - 1]
    }

    pub fn tail(&self) -> Cell {
        self.snake[0]
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        [cell.row, cell.col].iter().any(|line| !(1..=self.side).contains(line))
    }
}

pub(crate) fn name(state: &mut State, game: &Game) {
    let mut board = Board::new(game.side, game.side, None);
    game.apples.iter().for_each(|&apple| board[apple] = Some('a'));
    game.snake.iter().for_each(|&part| board[part] = Some('s'));
    state.board("board", &board);
    let parts = game.snake.iter().map(|part| [part.row, part.col].map(Atom::Ordinal));
    state.pieces("snake", &["row", "column"], Order::Matters, parts);
    state.cell(["head row", "head column"], game.head());
    state.scalar("heading", game.heading);
    state.scalar("second", Atom::Ordinal(game.second));
    state.translate([
        phrase!("board", "보드"),
        phrase!("snake", "뱀"),
        phrase!("head row", "머리의 행"),
        phrase!("head column", "머리의 열"),
        phrase!("second", "시간"),
    ]);
}
