//! Where two runs differ. Captions do not count: they describe the state and are no part of it.

use itertools::{EitherOrBoth, Itertools};
use lab_kit::{Board, Cell, Cursor, Look, Mark, Recording, Snapshot};

/// Follows two runs forward at the cost of their changes, not of their boards.
pub struct Tracker<'a> {
    cursors: [Cursor<'a>; 2],
    unequal: Board<bool>,
    count: usize,
}

impl<'a> Tracker<'a> {
    pub fn new(right: &'a Recording, mistaken: &'a Recording) -> Tracker<'a> {
        let (one, other) = (right.scene(), mistaken.scene());
        let unequal = Board::new(one.rows.max(other.rows), one.cols.max(other.cols), false);
        Tracker { cursors: [right.cursor(), mistaken.cursor()], unequal, count: 0 }
    }

    /// Moves each run on by at most one frame, and tells whether they then differ.
    pub fn advance(&mut self, frames: [usize; 2]) -> bool {
        self.cursors.iter_mut().zip(frames).for_each(|(cursor, frame)| cursor.seek(frame));
        let [one, other] = &self.cursors;
        for change in one.frame().changes().chain(other.frame().changes()) {
            let now = number(one.board(), change.cell) != number(other.board(), change.cell);
            let before = std::mem::replace(&mut self.unequal[change.cell], now);
            self.count = self.count + usize::from(now) - usize::from(before);
        }
        let (one, other) = (one.frame(), other.frame());
        self.count > 0
            || (one.phase, one.totals, one.marks.len())
                != (other.phase, other.totals, other.marks.len())
            || !unlike_pieces(one.marks, other.marks).is_empty()
    }
}

/// The number on `cell`, which need not be on the board.
pub fn number(board: &Snapshot, cell: Cell) -> Option<i32> {
    board.get(cell).copied().flatten()
}

/// The cells, in reading order, that hold different pieces. Only tokens have an order on a cell.
pub fn unlike_pieces(one: &[Mark], other: &[Mark]) -> Vec<Cell> {
    if one == other {
        return Vec::new();
    }
    let [one, other] = [one, other].map(|marks| {
        let mut marks = marks.to_vec();
        marks.sort_by_key(|mark| {
            let loose = mark.piece.look != Look::Token;
            (mark.cell(), loose.then_some((mark.piece.name, mark.facing, mark.number)))
        });
        marks
    });
    let [one, other] = [&one, &other].map(|marks| marks.chunk_by(|a, b| a.cell() == b.cell()));
    one.merge_join_by(other, |a, b| a[0].cell().cmp(&b[0].cell()))
        .filter(|stacks| !matches!(stacks, EitherOrBoth::Both(a, b) if a == b))
        .map(|stacks| stacks.into_left()[0].cell())
        .collect()
}

#[cfg(test)]
mod tests {
    use lab_kit::Piece;

    use super::*;

    static TOKEN: Piece = Piece::new("token", 't', Look::Token);
    static ARROW: Piece = Piece::new("arrow", 'a', Look::Arrow);

    fn marks(piece: &'static Piece, places: &[(i64, i64)]) -> Vec<Mark> {
        places.iter().map(|&(col, number)| piece.at(Cell::new(1, col)).numbered(number)).collect()
    }

    #[test]
    fn order_counts_only_among_the_tokens_of_one_cell() {
        let (one, other) = ([(1, 1), (1, 2), (2, 3), (3, 4)], [(2, 3), (1, 2), (1, 1)]);
        let unlike = |piece| unlike_pieces(&marks(piece, &one), &marks(piece, &other));
        assert_eq!(unlike(&TOKEN), [Cell::new(1, 1), Cell::new(1, 3)]);
        assert_eq!(unlike(&ARROW), [Cell::new(1, 3)]);
    }
}
