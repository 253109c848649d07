use super::Pos;

/// One of the four side directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// North, toward row 0.
    Up,
    /// East.
    Right,
    /// South.
    Down,
    /// West, toward column 0.
    Left,
}

impl Dir {
    /// Clockwise from `Up`, so that `Dir::ALL[dir as usize] == dir`.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    /// The numbering of statements that say "1 right, 2 left, 3 up, 4 down".
    pub const RIGHT_LEFT_UP_DOWN: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];

    /// The numbering of statements that say "1 up, 2 down, 3 left, 4 right".
    pub const UP_DOWN_LEFT_RIGHT: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// What one step adds to a position.
    #[inline]
    pub fn delta(self) -> Pos {
        const DELTAS: [Pos; 4] = [Pos::new(-1, 0), Pos::new(0, 1), Pos::new(1, 0), Pos::new(0, -1)];
        DELTAS[self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn turn_right(self) -> Dir {
        Dir::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[inline]
    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn turn_left(self) -> Dir {
        Dir::ALL[(self as usize + 3) % 4]
    }
}
