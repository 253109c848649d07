//! How a case is read, written and cut down.

use std::collections::HashSet;

use itertools::chain;
use lab_kit::{fewer, phrase, text, Cut, Invalid, Reader, Writer};

use crate::state::{Case, Piece, BLUE, HEADINGS, WHITE};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, k) = (input.int("N", 4..=12)?, input.int("K", 4..=10)?);
        let colours = input.board_named(phrase!("colour", "칸의 색"), n, n, WHITE..=BLUE)?;
        let mut taken = HashSet::new();
        let pieces = input.list(k, |input| {
            let cell = input.cell_named(
                [phrase!("piece row", "말의 행"), phrase!("piece column", "말의 열")],
                n,
                n,
            )?;
            input.require_with(taken.insert(cell), || {
                text!("two pieces start on {cell}", "{cell} 칸에 말이 두 개 있습니다")
            })?;
            Ok(Piece {
                cell,
                heading: HEADINGS
                    [input.int_named(phrase!("direction", "방향"), 1..=4)? as usize - 1],
            })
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
