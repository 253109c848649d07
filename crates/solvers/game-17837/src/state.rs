//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Atom, Board, Cell, Heading, Order, State, Value};

pub(crate) const WHITE: i64 = 0;
pub(crate) const RED: i64 = 1;
pub(crate) const BLUE: i64 = 2;

/// Directions 1 to 4.
pub(crate) const HEADINGS: [Heading; 4] =
    [Heading::East, Heading::West, Heading::North, Heading::South];

pub(crate) struct Case {
    pub colours: Board<i64>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub cell: Cell,
    pub heading: Heading,
}

impl Case {
    /// Whether `cell` is blue or off the board.
    pub fn blocks(&self, cell: Cell) -> bool {
        self.colours.get(cell).is_none_or(|&colour| colour == BLUE)
    }
}

/// Pieces count from 0 here.
pub(crate) struct Game<'a> {
    pub case: &'a Case,
    pub pieces: Vec<Piece>,
    /// Each from the bottom up.
    pub stacks: Board<Vec<usize>>,
    /// How often a piece was blocked both ways while on top of another, for generators to aim at.
    pub stuck_riders: usize,
}

/// What one piece did.
pub(crate) struct Action {
    pub piece: usize,
    pub turned_round: bool,
    /// How many pieces moved, which is 0 if both ways were blocked.
    pub group: usize,
    pub flipped: bool,
}

impl Game<'_> {
    pub fn new(case: &Case) -> Game<'_> {
        let mut stacks = case.colours.map(|_| Vec::new());
        for (index, piece) in case.pieces.iter().enumerate() {
            stacks[piece.cell].push(index);
        }
        Game { case, pieces: case.pieces.clone(), stacks, stuck_riders: 0 }
    }

    pub fn tallest(&self) -> usize {
        self.stacks.values().iter().map(Vec::len).max().expect("a board has cells")
    }

    pub fn level(&self, piece: usize) -> usize {
        let stack = &self.stacks[self.pieces[piece].cell];
        stack.iter().position(|&other| other == piece).expect("a piece is in its cell's stack")
    }

    pub fn name(&self, state: &mut State) {
        let numbers = |stack: &Vec<usize>| {
            stack.iter().map(|&index| Atom::Ordinal(index as i64 + 1)).collect()
        };
        state.set("stacks", Value::Stacks(self.stacks.map(numbers)));
        let values = self.pieces.iter().map(|&Piece { cell, heading }| {
            [Atom::Ordinal(cell.row), Atom::Ordinal(cell.col), heading.into()]
        });
        state.pieces("pieces", &["row", "column", "heading"], Order::Matters, values);
        state.translate([phrase!("stacks", "쌓인 말"), phrase!("pieces", "말")]);
    }
}
