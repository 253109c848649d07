use std::ops::{Index, IndexMut, Range};

use super::grid::off_the_grid;
use super::{Dir, Pos};

/// A grid with a border round it, so that a step off the edge lands on a cell and needs no check.
///
/// Positions count from the first cell inside, so the border is at -1 and below, and at `rows` or
/// `cols` and above. Indexing reaches the border, and panics beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bordered<T> {
    rows: i32,
    cols: i32,
    border: i32,
    cells: Vec<T>,
}

impl<T> Bordered<T> {
    /// `rows` by `cols` cells in a border that is `border` cells wide, all holding `value`. Panics
    /// unless all three are positive.
    pub fn new(rows: i32, cols: i32, border: i32, value: T) -> Bordered<T>
    where
        T: Clone,
    {
        assert!(
            rows > 0 && cols > 0 && border > 0,
            "{} by {} in a border of {}",
            rows,
            cols,
            border
        );
        let count = (rows + 2 * border) as usize * (cols + 2 * border) as usize;
        Bordered { rows, cols, border, cells: vec![value; count] }
    }

    /// This grid with `value` in every cell inside. The border stays as it is.
    pub fn with_inside(mut self, value: T) -> Bordered<T>
    where
        T: Clone,
    {
        (0..self.rows).for_each(|row| self.row_mut(row).fill(value.clone()));
        self
    }

    /// The height, without the border.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// The width, without the border.
    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// Whether `pos` is inside the border.
    pub fn contains(&self, pos: Pos) -> bool {
        pos.is_within(self.rows, self.cols)
    }

    /// Every position inside the border, in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// The rows from the top, without the border.
    pub fn each_row(&self) -> impl Iterator<Item = &[T]> {
        let cols = self.cols as usize;
        self.line().chunks(self.pitch() as usize).map(move |row| &row[..cols])
    }

    /// The cells of the border, in stretches.
    pub fn border(&self) -> impl Iterator<Item = &[T]> {
        let (inside, cols) = (self.span(Pos::new(0, 0)), self.cols as usize);
        let between_rows = self.line().chunks(self.pitch() as usize).map(move |row| &row[cols..]);
        between_rows.chain([&self.cells[..inside.start], &self.cells[inside.end..]])
    }

    /// One row, without the border at its ends. Panics if it is beyond the border.
    pub fn row(&self, row: i32) -> &[T] {
        &self.cells[self.offset(Pos::new(row, 0))..][..self.cols as usize]
    }

    /// One row to change, without the border at its ends. Panics if it is beyond the border.
    pub fn row_mut(&mut self, row: i32) -> &mut [T] {
        let start = self.offset(Pos::new(row, 0));
        &mut self.cells[start..][..self.cols as usize]
    }

    /// Every cell in reading order, the border's too.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell in reading order to change, the border's too.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Where `pos` lies in [`cells`](Bordered::cells). Panics if it is beyond the border.
    #[track_caller]
    pub fn offset(&self, pos: Pos) -> usize {
        let from_corner = pos + Pos::new(self.border, self.border);
        if !from_corner.is_within(self.rows + 2 * self.border, self.pitch()) {
            off_the_grid(pos, self.rows, self.cols);
        }
        from_corner.row as usize * self.pitch() as usize + from_corner.col as usize
    }

    /// What one step adds to an [`offset`](Bordered::offset).
    pub fn stride(&self, dir: Dir) -> isize {
        let delta = dir.delta();
        (delta.row * self.pitch() + delta.col) as isize
    }

    /// The board as one long line, from the first cell inside to the last. The border between the
    /// rows is part of it. A loop with no branches over such lines gets vectorised.
    pub fn line(&self) -> &[T] {
        self.shifted(Pos::new(0, 0))
    }

    /// The same [`line`](Bordered::line), to change.
    pub fn line_mut(&mut self) -> &mut [T] {
        let span = self.span(Pos::new(0, 0));
        &mut self.cells[span]
    }

    /// For each cell of the [`line`](Bordered::line), the cell `delta` away from it. Panics if
    /// that reaches beyond the border.
    pub fn shifted(&self, delta: Pos) -> &[T] {
        &self.cells[self.span(delta)]
    }

    fn span(&self, delta: Pos) -> Range<usize> {
        self.offset(delta)..self.offset(Pos::new(self.rows - 1, self.cols - 1) + delta) + 1
    }

    /// The length of a row with its border.
    fn pitch(&self) -> i32 {
        self.cols + 2 * self.border
    }
}

impl<T> Index<Pos> for Bordered<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Bordered<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
