use std::ops::{Add, Mul, Sub};

use super::Dir;

/// A cell, or the distance between two. Row 0 is the top and column 0 the left.
///
/// Both are signed, so a step off the board is an ordinary position that no grid contains.
/// Positions compare in reading order: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downward.
    pub row: i32,
    /// Grows to the right.
    pub col: i32,
}

impl Pos {
    /// The position in `row` and `col`, both counted from 0.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Pos {
        Pos { row, col }
    }

    /// The side neighbour in direction `dir`.
    #[inline]
    pub fn step(self, dir: Dir) -> Pos {
        self + dir.delta()
    }

    /// Whether this is on a board of `rows` by `cols`, neither of which may be negative.
    #[inline]
    pub fn is_within(self, rows: i32, cols: i32) -> bool {
        // A negative number casts to a huge one, so one comparison checks both ends.
        (self.row as u32) < rows as u32 && (self.col as u32) < cols as u32
    }

    /// The fewest steps to `other` with nothing in the way.
    #[inline]
    pub fn distance(self, other: Pos) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

impl Add for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, other: Pos) -> Pos {
        Pos::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Pos {
    type Output = Pos;

    #[inline]
    fn sub(self, other: Pos) -> Pos {
        Pos::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Pos {
    type Output = Pos;

    #[inline]
    fn mul(self, times: i32) -> Pos {
        Pos::new(self.row * times, self.col * times)
    }
}
