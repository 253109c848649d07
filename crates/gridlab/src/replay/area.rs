//! Rectangles of cells: the part of a board that is shown, and where the action is.

use std::ops::RangeInclusive;

use lab_kit::{Cell, Scene};

/// Both corners are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Cell,
    pub last: Cell,
}

impl Area {
    /// The board, and `margin` cells round it.
    pub fn board(scene: &Scene, margin: i64) -> Area {
        let last = Cell::new(scene.rows + margin, scene.cols + margin);
        Area { first: Cell::new(1 - margin, 1 - margin), last }
    }

    pub fn cell(cell: Cell) -> Area {
        Area { first: cell, last: cell }
    }

    pub fn around(cells: impl Iterator<Item = Cell>) -> Option<Area> {
        cells.map(Area::cell).reduce(Area::union)
    }

    pub fn union(self, other: Area) -> Area {
        let (Area { first: a, last: b }, Area { first: c, last: d }) = (self, other);
        Area {
            first: Cell::new(a.row.min(c.row), a.col.min(c.col)),
            last: Cell::new(b.row.max(d.row), b.col.max(d.col)),
        }
    }

    pub fn rows(self) -> RangeInclusive<i64> {
        self.first.row..=self.last.row
    }

    pub fn cols(self) -> RangeInclusive<i64> {
        self.first.col..=self.last.col
    }

    pub fn height(self) -> i64 {
        self.last.row - self.first.row + 1
    }

    pub fn width(self) -> i64 {
        self.last.col - self.first.col + 1
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.first.row + self.height() / 2, self.first.col + self.width() / 2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.cols().contains(&cell.col)
    }

    /// The part of this area, at most `height` by `width`, whose middle is nearest to `middle`.
    pub fn window(self, middle: Cell, height: i64, width: i64) -> Area {
        let (height, width) = (height.clamp(1, self.height()), width.clamp(1, self.width()));
        let row = (middle.row - height / 2).clamp(self.first.row, self.last.row - height + 1);
        let col = (middle.col - width / 2).clamp(self.first.col, self.last.col - width + 1);
        Area { first: Cell::new(row, col), last: Cell::new(row + height - 1, col + width - 1) }
    }
}
