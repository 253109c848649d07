use super::Pos;

/// One of the eight directions: the four sides and the four diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dir8(u8);

impl Dir8 {
    /// Clockwise from up: the numbering "0 up, 1 up-right, 2 right", and so on.
    pub const ALL: [Dir8; 8] =
        [Dir8(0), Dir8(1), Dir8(2), Dir8(3), Dir8(4), Dir8(5), Dir8(6), Dir8(7)];

    /// What one step adds to a position.
    #[inline]
    pub fn delta(self) -> Pos {
        const ROWS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const COLS: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        Pos::new(ROWS[self.0 as usize % 8], COLS[self.0 as usize % 8])
    }
}
