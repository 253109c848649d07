use super::{Dir, Grid, Pos};

/// Walls on the edges between cells. A wall blocks both ways, and the rim counts as one.
#[derive(Clone, Debug)]
pub struct Walls {
    /// Bit `dir as u8` is set where a step in `dir` is blocked.
    blocked: Grid<u8>,
}

impl Walls {
    /// A room with no wall but its rim.
    pub fn new(rows: i32, cols: i32) -> Walls {
        let mut walls = Walls { blocked: Grid::new(rows, cols, 0) };
        for row in 0..rows {
            walls.build(Pos::new(row, 0), Dir::Left);
            walls.build(Pos::new(row, cols - 1), Dir::Right);
        }
        for col in 0..cols {
            walls.build(Pos::new(0, col), Dir::Up);
            walls.build(Pos::new(rows - 1, col), Dir::Down);
        }
        walls
    }

    /// Puts a wall on the `side` edge of `pos`. Panics if `pos` is off the grid.
    pub fn build(&mut self, pos: Pos, side: Dir) {
        self.blocked[pos] |= 1 << side as u8;
        let behind = pos.step(side);
        if self.blocked.contains(behind) {
            self.blocked[behind] |= 1 << side.opposite() as u8;
        }
    }

    /// Whether a step from `pos` in `dir` meets no wall. Panics if `pos` is off the grid.
    #[inline]
    pub fn is_open(&self, pos: Pos, dir: Dir) -> bool {
        self.blocked[pos] & (1 << dir as u8) == 0
    }
}
