use std::fmt;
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

    /// A grid with `value(pos)` in each cell, asked in reading order. Panics if a side is negative.
    pub fn from_fn(rows: i32, cols: i32, mut value: impl FnMut(Pos) -> T) -> Grid<T> {
        assert!(rows >= 0 && cols >= 0, "a grid cannot be {} by {}", rows, cols);
        let mut cells = Vec::with_capacity(rows as usize * cols as usize);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| value(Pos::new(row, col))));
        }
        Grid { rows, cols, cells }
    }

    /// A grid of the same shape, with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
    }

    /// A copy after a quarter turn anticlockwise: the last column becomes the first row.
    pub fn turned_left(&self) -> Grid<T>
    where
        T: Clone,
    {
        let last = self.cols - 1;
        Grid::from_fn(self.cols, self.rows, |pos| self[Pos::new(pos.col, last - pos.row)].clone())
    }

    /// A copy after a quarter turn clockwise: the first row becomes the last column.
    pub fn turned_right(&self) -> Grid<T>
    where
        T: Clone,
    {
        let last = self.rows - 1;
        Grid::from_fn(self.cols, self.rows, |pos| self[Pos::new(last - pos.col, pos.row)].clone())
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
        pos.is_within(self.rows, self.cols)
    }

    /// The cell at `pos`, or `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// The cell at `pos` to change, or `None` off the grid.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.contains(pos).then(move || &mut self[pos])
    }

    /// Every position, in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// The positions of the cells that are `wanted`, in reading order.
    pub fn find_all(&self, wanted: impl Fn(&T) -> bool) -> Vec<Pos> {
        let found = (0..).zip(&self.cells).filter(|&(_, cell)| wanted(cell));
        found.map(|(at, _)| Pos::new(at / self.cols, at % self.cols)).collect()
    }

    /// The positions on the grid that share a side with `pos`, clockwise from up. The iterator does
    /// not borrow the grid.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let (rows, cols) = (self.rows, self.cols);
        Dir::ALL.iter().map(move |&dir| pos.step(dir)).filter(move |to| to.is_within(rows, cols))
    }

    /// The rows, from the top.
    pub fn each_row(&self) -> impl Iterator<Item = &[T]> {
        (0..self.rows).map(move |row| self.row(row))
    }

    /// One row. Panics if there is no such row.
    pub fn row(&self, row: i32) -> &[T] {
        assert!((0..self.rows).contains(&row), "there is no row {} of {}", row, self.rows);
        &self.cells[row as usize * self.cols as usize..][..self.cols as usize]
    }

    /// One row, to change. Panics if there is no such row.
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
    /// a row, which is what a [`Bordered`](super::Bordered) grid is for.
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

/// For debugging: `eprintln!("{grid}")` prints a line for each row, with the columns lined up.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let texts: Vec<String> = self.cells.iter().map(T::to_string).collect();
        let width = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        for (count, text) in (1..).zip(&texts) {
            write!(f, "{text:>width$}{}", if count % self.cols == 0 { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}

#[cold]
#[track_caller]
pub(super) fn off_the_grid(pos: Pos, rows: i32, cols: i32) -> ! {
    panic!("row {}, column {} is off the {} by {} grid", pos.row, pos.col, rows, cols)
}
