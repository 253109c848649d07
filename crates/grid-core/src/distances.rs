use std::collections::VecDeque;

use super::{Grid, Pos};

impl<T> Grid<T> {
    /// For each cell, the fewest steps to a side that lead to it from any of `starts`, entering only
    /// cells that are `open`; `None` where there is no way. Breadth-first, in O(rows · cols).
    pub fn distances(&self, starts: &[Pos], open: impl Fn(&T) -> bool) -> Grid<Option<i32>> {
        let mut distances = Grid::new(self.rows(), self.cols(), None);
        starts.iter().for_each(|&start| distances[start] = Some(0));
        let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, 0)).collect();
        while let Some((from, steps)) = queue.pop_front() {
            for to in self.neighbours(from) {
                if distances[to].is_none() && open(&self[to]) {
                    distances[to] = Some(steps + 1);
                    queue.push_back((to, steps + 1));
                }
            }
        }
        distances
    }
}
