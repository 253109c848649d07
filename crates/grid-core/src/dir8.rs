use super::Pos;

/// One of the eight directions: the four sides and the four diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dir8(u8);

impl Dir8 {
    /// Clockwise from up: the numbering "0 up, 1 up-right, 2 right", and so on.
    pub const ALL: [Dir8; 8] =
        [Dir8(0), Dir8(1), Dir8(2), Dir8(3), Dir8(4), Dir8(5), Dir8(6), Dir8(7)];

    /// The numbering of statements that say "1 left, 2 up-left, 3 up", and so on.
    pub const CLOCKWISE_FROM_LEFT: [Dir8; 8] =
        [Dir8(6), Dir8(7), Dir8(0), Dir8(1), Dir8(2), Dir8(3), Dir8(4), Dir8(5)];

    /// Up, right, down and left.
    pub const SIDES: [Dir8; 4] = [Dir8(0), Dir8(2), Dir8(4), Dir8(6)];

    /// The other four, clockwise from up-right.
    pub const DIAGONALS: [Dir8; 4] = [Dir8(1), Dir8(3), Dir8(5), Dir8(7)];

    /// Its place in [`ALL`](Dir8::ALL).
    #[inline]
    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares an array of eight its bounds check.
        self.0 as usize % 8
    }

    /// What one step adds to a position.
    #[inline]
    pub fn delta(self) -> Pos {
        const ROWS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const COLS: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        Pos::new(ROWS[self.index()], COLS[self.index()])
    }

    /// Whether a step changes both the row and the column.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// An eighth of a turn anticlockwise.
    #[inline]
    pub fn veer_left(self) -> Dir8 {
        Dir8((self.0 + 7) % 8)
    }
}

impl Pos {
    /// Where this lands on a `side` by `side` board whose opposite edges are joined, however far
    /// off the board it is. Panics if `side` is 0.
    #[inline]
    pub fn wrapped(self, side: i32) -> Pos {
        // `%` would leave a negative number negative.
        Pos::new(self.row.rem_euclid(side), self.col.rem_euclid(side))
    }
}
