use std::fmt;

use crate::{Phrase, phrase};

/// A cell as statements name it: row and column both count from 1. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From the top.
    pub row: i64,
    /// From the left.
    pub col: i64,
}

impl Cell {
    /// The cell in `row` and `col`, which need not be on any board.
    pub const fn new(row: i64, col: i64) -> Cell {
        Cell { row, col }
    }

    /// The next cell along `heading`.
    pub fn step(self, heading: Heading) -> Cell {
        self.go(heading, 1)
    }

    /// The cell `steps` away along `heading`; a negative count goes backward.
    pub fn go(self, heading: Heading, steps: i64) -> Cell {
        let (down, right) = match heading {
            Heading::North => (-1, 0),
            Heading::NorthEast => (-1, 1),
            Heading::East => (0, 1),
            Heading::SouthEast => (1, 1),
            Heading::South => (1, 0),
            Heading::SouthWest => (1, -1),
            Heading::West => (0, -1),
            Heading::NorthWest => (-1, -1),
        };
        Cell::new(self.row + down * steps, self.col + right * steps)
    }

    /// The four cells that share a side with this one, on a board or not.
    pub fn sides(self) -> [Cell; 4] {
        Heading::SIDES.map(|heading| self.step(heading))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A compass direction. North is up, and `heading as u8` counts eighths of a turn clockwise from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Heading {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Heading {
    /// All eight, clockwise from north.
    pub const ALL: [Heading; 8] = {
        use Heading::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// The four that cross a side, clockwise from north.
    pub const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

    /// This heading turned by `eighths` of a turn: clockwise, or anticlockwise if negative.
    pub fn turned(self, eighths: i64) -> Heading {
        Heading::ALL[(self as i64 + eighths).rem_euclid(8) as usize]
    }

    /// A quarter turn clockwise.
    pub fn right(self) -> Heading {
        self.turned(2)
    }

    /// A quarter turn anticlockwise.
    pub fn left(self) -> Heading {
        self.turned(-2)
    }

    /// A half turn.
    pub fn back(self) -> Heading {
        self.turned(4)
    }

    /// Its name in both languages; the heading itself prints in English. In Korean, follow it with
    /// `방향`, so that no particle depends on it.
    pub const fn phrase(self) -> Phrase {
        match self {
            Heading::North => phrase!("up", "위쪽"),
            Heading::NorthEast => phrase!("up-right", "오른쪽 위"),
            Heading::East => phrase!("right", "오른쪽"),
            Heading::SouthEast => phrase!("down-right", "오른쪽 아래"),
            Heading::South => phrase!("down", "아래쪽"),
            Heading::SouthWest => phrase!("down-left", "왼쪽 아래"),
            Heading::West => phrase!("left", "왼쪽"),
            Heading::NorthWest => phrase!("up-left", "왼쪽 위"),
        }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.phrase().english())
    }
}

/// The steps, as (heading, cell entered), of the anticlockwise spiral that leaves the centre of an
/// odd square westward and ends on (1, 1).
pub fn spiral(side: i64) -> Vec<(Heading, Cell)> {
    let mut steps = Vec::new();
    let (mut cell, mut heading) = (Cell::new((side + 1) / 2, (side + 1) / 2), Heading::West);
    for length in (1..).flat_map(|length| [length, length]) {
        for _ in 0..length {
            if cell == Cell::new(1, 1) {
                return steps;
            }
            cell = cell.step(heading);
            steps.push((heading, cell));
        }
        heading = heading.left();
    }
    unreachable!("the lengths never run out")
}
