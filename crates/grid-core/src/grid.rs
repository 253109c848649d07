use std::ops::{Index, IndexMut};

use super::{Dir, Pos};

/// A rectangle of cells, stored row after row.
///
/// Indexing checks the row and the column separately, so a step past the end of a row panics
/// instead of landing in the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: i32,
    cols: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. Panics if a side is negative.
    pub fn new(rows: i32, cols: i32, value: T) -> Grid<T>
    where
        T: Clone,
    {
        assert!(rows >= 0 && cols >= 0, "a grid cannot be {} by {}", rows, cols);
        Grid { rows, cols, cells: vec![value; rows as usize * cols as usize] }
    }

    /// The height.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// Whether `pos` is on the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        // A negative number casts to a huge one, so one comparison checks both ends.
        (pos.row as u32) < self.rows as u32 && (pos.col as u32) < self.cols as u32
    }

    /// The cell at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Every position, in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// One row. Panics if there is no such row.
    pub fn row_mut(&mut self, row: i32) -> &mut [T] {
        let start = self.offset(Pos::new(row, 0));
        &mut self.cells[start..][..self.cols as usize]
    }

    /// Every cell, in reading order. Branch-free loops over this slice get vectorised.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell, in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Where `pos` lies in [`cells`](Grid::cells). Panics if it is off the grid.
    #[track_caller]
    pub fn offset(&self, pos: Pos) -> usize {
        if !self.contains(pos) {
            off_the_grid(pos, self.rows, self.cols);
        }
        pos.row as usize * self.cols as usize + pos.col as usize
    }

    /// What one step adds to an [`offset`](Grid::offset). Nothing stops such a step at the end of
    /// a row, so it suits grids with a border of padding.
    pub fn stride(&self, dir: Dir) -> isize {
        let delta = dir.delta();
        (delta.row * self.cols + delta.col) as isize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}

#[cold]
#[track_caller]
fn off_the_grid(pos: Pos, rows: i32, cols: i32) -> ! {
    panic!("row {}, column {} is off the {} by {} grid", pos.row, pos.col, rows, cols)
}
