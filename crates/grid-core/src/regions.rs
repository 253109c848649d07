use super::{Flood, Grid};

/// For each cell, the size of its region: the cells of its value that steps to a side can reach.
/// O(rows · cols), with no recursion.
pub fn region_sizes<T: PartialEq>(grid: &Grid<T>) -> Grid<i32> {
    let mut sizes = Grid::new(grid.rows(), grid.cols(), 0);
    let mut flood = Flood::new(grid.rows(), grid.cols());
    for start in grid.positions() {
        let value = &grid[start];
        let region = flood.region(start, |_, to| grid[to] == *value);
        region.iter().for_each(|&pos| sizes[pos] = region.len() as i32);
    }
    sizes
}
