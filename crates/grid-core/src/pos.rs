use std::ops::{Add, Mul};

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
}

impl Add for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, other: Pos) -> Pos {
        Pos::new(self.row + other.row, self.col + other.col)
    }
}

impl Mul<i32> for Pos {
    type Output = Pos;

    #[inline]
    fn mul(self, times: i32) -> Pos {
        Pos::new(self.row * times, self.col * times)
    }
}
