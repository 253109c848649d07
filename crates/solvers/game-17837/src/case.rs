//! A legal input.

use std::collections::HashSet;

use itertools::chain;
use lab_kit::{fewer, Board, Cell, Cut, Heading, Invalid, Reader, Writer};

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

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, k) = (input.int("N", 4..=12)?, input.int("K", 4..=10)?);
        let colours = input.board("colour", n, n, WHITE..=BLUE)?;
        let mut taken = HashSet::new();
        let pieces = input.list(k, |input| {
            let cell = input.cell(["piece row", "piece column"], n, n)?;
            input.require(taken.insert(cell), format_args!("two pieces start on {cell}"))?;
            Ok(Piece { cell, heading: HEADINGS[input.int("direction", 1..=4)? as usize - 1] })
        })?;
        Ok(Case { colours, pieces })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.colours.rows(), self.pieces.len() as i64]);
        out.board(&self.colours);
        for &Piece { cell, heading } in &self.pieces {
            let direction = (1..).zip(HEADINGS).find(|&(_, listed)| listed == heading);
            out.line([cell.row, cell.col, direction.expect("a piece faces a side").0]);
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let smaller = Cut::squares(&self.colours).into_iter().map(|cut| {
            let moved = |piece: &Piece| Some(Piece { cell: cut.cell(piece.cell)?, ..*piece });
            let pieces = self.pieces.iter().filter_map(moved).collect();
            Case { colours: cut.board(&self.colours), pieces }
        });
        let emptier =
            fewer(&self.pieces).map(|pieces| Case { colours: self.colours.clone(), pieces });
        chain(smaller, emptier).collect()
    }
}
