use super::{Dir, Grid, Pos};

/// Flood fills on one board. It remembers the cells reached, so no two fills overlap, and it
/// allocates only once.
#[derive(Clone, Debug)]
pub struct Flood {
    reached: Grid<bool>,
    region: Vec<Pos>,
}

impl Flood {
    /// For a board of `rows` by `cols`, with nothing reached yet.
    pub fn new(rows: i32, cols: i32) -> Flood {
        Flood { reached: Grid::new(rows, cols, false), region: Vec::new() }
    }

    /// `start` and the cells linked to it by steps to a side that `joins(from, to)` allows, nearest
    /// first; or nothing, if `start` was reached before. O(cells returned), with no recursion.
    pub fn region(&mut self, start: Pos, mut joins: impl FnMut(Pos, Pos) -> bool) -> &[Pos] {
        self.region.clear();
        if !std::mem::replace(&mut self.reached[start], true) {
            self.region.push(start);
        }
        // The list is the search's queue too.
        let mut searched = 0;
        while let Some(&from) = self.region.get(searched) {
            for dir in Dir::ALL {
                let to = from.step(dir);
                match self.reached.get_mut(to) {
                    Some(reached) if !*reached && joins(from, to) => *reached = true,
                    _ => continue,
                }
                self.region.push(to);
            }
            searched += 1;
        }
        &self.region
    }

    /// Forgets every cell reached. O(rows · cols).
    pub fn reset(&mut self) {
        self.reached.cells_mut().fill(false);
    }
}
