//! Regions of equal cells.

use grid_core::{region_sizes, Grid};
use rstest::rstest;

fn grid(rows: &[&str]) -> Grid<i32> {
    let mut grid = Grid::new(rows.len() as i32, rows.first().map_or(0, |row| row.len()) as i32, 0);
    for (cell, digit) in grid.cells_mut().iter_mut().zip(rows.concat().bytes()) {
        *cell = i32::from(digit - b'0');
    }
    grid
}

#[rstest]
#[case::no_cells(&[], &[])]
#[case::a_lone_cell_counts_itself(&["7"], &["1"])]
#[case::corners_do_not_join(&["12", "21"], &["11", "11"])]
#[case::a_row_does_not_run_into_the_next(&["112", "233"], &["221", "122"])]
#[case::opposite_edges_do_not_join(&["121", "333", "121"], &["111", "333", "111"])]
#[case::a_region_bends_back_up(&["101", "101", "111"], &["727", "727", "777"])]
#[case::a_ring_is_counted_once(&["000", "010", "000"], &["888", "818", "888"])]
fn each_cell_gets_the_size_of_its_region(#[case] values: &[&str], #[case] sizes: &[&str]) {
    assert_eq!(region_sizes(&grid(values)), grid(sizes));
}

#[test]
fn a_long_region_does_not_overflow_the_stack() {
    let sizes = region_sizes(&Grid::new(1, 200_000, ()));
    assert!(sizes.cells().iter().all(|&size| size == 200_000));
}
