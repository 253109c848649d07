use super::{Dir, Grid, Pos};

/// Flood fills on one board. It remembers the cells reached, so no two fills overlap, and it
/// allocates only once.
#[derive(Clone, Debug)]
pub struct Flood {
    reached: Grid<bool>,
    /// The same cells, region after region.
    trail: Vec<Pos>,
}

impl Flood {
    /// For a board of `rows` by `cols`, with nothing reached yet.
    pub fn new(rows: i32, cols: i32) -> Flood {
        let reached = Grid::new(rows, cols, false);
        Flood { trail: Vec::with_capacity(reached.cells().len()), reached }
    }

    /// `start` and the cells linked to it by steps to a side that `joins(from, to)` allows, nearest
    /// first; or nothing, if `start` was reached before. O(cells returned), with no recursion.
    pub fn region(&mut self, start: Pos, mut joins: impl FnMut(Pos, Pos) -> bool) -> &[Pos] {
        let first = self.trail.len();
        if !std::mem::replace(&mut self.reached[start], true) {
            self.trail.push(start);
        }
        // The trail is the search's queue too.
        let mut searched = first;
        while let Some(&from) = self.trail.get(searched) {
            for dir in Dir::ALL {
                let to = from.step(dir);
                match self.reached.get_mut(to) {
                    Some(reached) if !*reached && joins(from, to) => *reached = true,
                    _ => continue,
                }
                self.trail.push(to);
            }
            searched += 1;
        }
        &self.trail[first..]
    }

    /// Forgets every cell reached. O(cells reached), however large the board.
    pub fn reset(&mut self) {
        for &pos in &self.trail {
            self.reached[pos] = false;
        }
        self.trail.clear();
    }
}
