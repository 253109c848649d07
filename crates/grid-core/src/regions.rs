use super::{Dir, Grid};

/// For each cell, the size of its region: the cells of its value that steps to a side can reach.
/// O(rows · cols), with no recursion.
pub fn region_sizes<T: PartialEq>(grid: &Grid<T>) -> Grid<i32> {
    let mut sizes = Grid::new(grid.rows(), grid.cols(), 0);
    let mut region = Vec::new();
    for start in grid.positions() {
        if sizes[start] > 0 {
            continue;
        }
        // The list is the search's queue too, and a size of 1 marks a cell as found.
        sizes[start] = 1;
        region.push(start);
        let mut searched = 0;
        while let Some(&pos) = region.get(searched) {
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if grid.get(next) == Some(&grid[start]) && sizes[next] == 0 {
                    sizes[next] = 1;
                    region.push(next);
                }
            }
            searched += 1;
        }
        region.drain(..).for_each(|pos| sizes[pos] = searched as i32);
    }
    sizes
}
