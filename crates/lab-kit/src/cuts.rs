//! Building blocks for [`Case::cuts`](crate::Case::cuts). Each lists its boldest cuts first.

use std::iter::successors;
use std::ops::Range;

use itertools::{Itertools, chain, iproduct};

use crate::{Board, Cell};

/// Stretches of `0..len` to try without: all of it, each half, each quarter, and so on down to
/// single items or to `most_parts` parts.
pub(crate) fn gaps(len: usize, most_parts: usize) -> impl Iterator<Item = Range<usize>> {
    successors((len > 0).then_some(len), |&size| (size > 1).then(|| size.div_ceil(2)))
        .take_while(move |&size| len.div_ceil(size) <= most_parts)
        .flat_map(move |size| (0..len).step_by(size).map(move |at| at..len.min(at + size)))
}

/// `items` with a stretch left out, in many ways.
pub fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    gaps(items.len(), 64).map(|gap| [&items[..gap.start], &items[gap.end..]].concat())
}

/// A choice of rows and columns to keep.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    rows: Vec<i64>,
    cols: Vec<i64>,
}

impl Cut {
    /// Cuts that drop some rows or some columns of `board`.
    pub fn lines<T>(board: &Board<T>) -> Vec<Cut> {
        let (rows, cols) = (all(board.rows()), all(board.cols()));
        let lower = fewer(&rows).map(|rows| Cut { rows, cols: cols.clone() });
        let narrower = fewer(&cols).map(|cols| Cut { rows: rows.clone(), cols });
        boldest_first(chain(lower, narrower))
    }

    /// Cuts that keep a square `board` square: a corner, or all but one row and one column.
    pub fn squares<T>(board: &Board<T>) -> Vec<Cut> {
        let side = board.rows();
        let lines = all(side);
        let corners = [side / 2, side - side / 4, side - 1].into_iter().flat_map(|size| {
            let ends = [&lines[..size as usize], &lines[(side - size) as usize..]];
            iproduct!(ends, ends).map(|(rows, cols)| Cut { rows: rows.into(), cols: cols.into() })
        });
        let without = |line| lines.iter().copied().filter(|&other| other != line).collect();
        // There are side² of these, which is too many for a large board.
        let crosses = iproduct!(1..=side, 1..=side)
            .filter(|_| side <= 12)
            .map(|(row, col)| Cut { rows: without(row), cols: without(col) });
        boldest_first(chain(corners, crosses))
    }

    /// Cuts that keep the centre of an odd square `board`, and drop outer or inner rings.
    pub fn rings<T>(board: &Board<T>) -> Vec<Cut> {
        let radius = board.rows() / 2;
        boldest_first(gaps(radius as usize, 8).map(|gap| {
            let dropped = |line: i64| {
                gap.contains(&((line - radius - 1).unsigned_abs() as usize).wrapping_sub(1))
            };
            let lines = (1..=board.rows()).filter(|&line| !dropped(line)).collect_vec();
            Cut { rows: lines.clone(), cols: lines }
        }))
    }

    /// What is left of `board`.
    pub fn board<T: Clone>(&self, board: &Board<T>) -> Board<T> {
        Board::from_fn(self.rows.len() as i64, self.cols.len() as i64, |cell| {
            let kept = |lines: &[i64], index: i64| lines[index as usize - 1];
            board[Cell::new(kept(&self.rows, cell.row), kept(&self.cols, cell.col))].clone()
        })
    }

    /// Where `cell` ends up, or `None` if it is cut away.
    pub fn cell(&self, cell: Cell) -> Option<Cell> {
        let place = |lines: &[i64], line| lines.binary_search(&line).ok().map(|at| at as i64 + 1);
        Some(Cell::new(place(&self.rows, cell.row)?, place(&self.cols, cell.col)?))
    }
}

fn all(count: i64) -> Vec<i64> {
    (1..=count).collect()
}

fn boldest_first(cuts: impl Iterator<Item = Cut>) -> Vec<Cut> {
    let area = |cut: &Cut| cut.rows.len() * cut.cols.len();
    cuts.filter(|cut| area(cut) > 0).unique().sorted_by_key(area).collect()
}
