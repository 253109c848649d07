use super::Pos;

/// A set of cells of a board with at most `ROWS` rows and 32 columns: an integer for each row, and
/// in it a bit for each column. A search can then take a whole step at a time, in O(`ROWS`).
///
/// A position outside those limits is a bug, and may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSet<const ROWS: usize>([u32; ROWS]);

impl<const ROWS: usize> CellSet<ROWS> {
    /// No cell.
    pub const EMPTY: Self = CellSet([0; ROWS]);

    /// Just the cell at `pos`.
    pub fn only(pos: Pos) -> Self {
        let mut set = Self::EMPTY;
        set.insert(pos);
        set
    }

    /// Whether `pos` is in the set.
    pub fn contains(&self, pos: Pos) -> bool {
        self.0[pos.row as usize] >> pos.col & 1 == 1
    }

    /// Adds `pos`.
    pub fn insert(&mut self, pos: Pos) {
        self.0[pos.row as usize] |= 1 << pos.col;
    }

    /// Takes `pos` out.
    pub fn remove(&mut self, pos: Pos) {
        self.0[pos.row as usize] &= !(1 << pos.col);
    }

    /// The cells in either set.
    pub fn union(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row |= other);
        self
    }

    /// The first of `targets` that a walk from `start` over `open` cells reaches, and the steps to
    /// it. Ties go to the topmost and then the leftmost; `start` itself is 0 steps away.
    pub fn nearest(start: Pos, open: &Self, targets: &Self) -> Option<(Pos, i32)> {
        let (mut reached, mut steps) = (Self::only(start), 0);
        loop {
            if let Some(target) = reached.intersection(targets).topmost() {
                return Some((target, steps));
            }
            let further = reached.with_neighbours().intersection(open).union(&reached);
            if further == reached {
                return None;
            }
            (reached, steps) = (further, steps + 1);
        }
    }

    fn intersection(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= other);
        self
    }

    /// These cells and all that share a side with one.
    fn with_neighbours(&self) -> Self {
        let mut rows = self.0.map(|row| row | row << 1 | row >> 1);
        for row in 1..ROWS {
            rows[row] |= self.0[row - 1];
            rows[row - 1] |= self.0[row];
        }
        CellSet(rows)
    }

    /// The first cell in reading order.
    fn topmost(&self) -> Option<Pos> {
        let row = self.0.iter().position(|&row| row != 0)?;
        Some(Pos::new(row as i32, self.0[row].trailing_zeros() as i32))
    }
}
