//! Building, turning and printing grids, and the grid with a border.

use grid_core::{side_by_side, wide_sum, Bordered, Dir, Grid, Pos};
use rstest::rstest;

/// 1 2 3 over 4 5 6.
fn counting() -> Grid<i32> {
    Grid::from_fn(2, 3, |pos| 3 * pos.row + pos.col + 1)
}

/// The same, in a border of zeros.
fn bordered(width: i32) -> Bordered<i32> {
    let mut board = Bordered::new(2, 3, width, 0);
    board.positions().for_each(|pos| board[pos] = counting()[pos]);
    board
}

#[rstest]
#[case::as_built(counting(), "1 2 3\n4 5 6\n")]
#[case::left(counting().turned_left(), "3 6\n2 5\n1 4\n")]
#[case::right(counting().turned_right(), "4 1\n5 2\n6 3\n")]
#[case::columns_line_up(counting().map(|cell| 20 - cell * cell), " 19  16  11\n  4  -5 -16\n")]
#[case::no_columns(Grid::new(2, 0, 0), "")]
fn a_grid_prints_row_by_row(#[case] grid: Grid<i32>, #[case] printed: &str) {
    assert_eq!(grid.to_string(), printed);
}

#[test]
fn cells_are_found_in_reading_order_and_changed_only_on_the_grid() {
    let mut grid = counting();
    *grid.get_mut(Pos::new(1, 0)).unwrap() = 7;
    assert_eq!(grid.get_mut(Pos::new(0, 3)), None);
    assert_eq!(grid.find_all(|&cell| cell % 4 == 3), [Pos::new(0, 2), Pos::new(1, 0)]);
    assert_eq!(grid.each_row().collect::<Vec<_>>(), [[1, 2, 3], [7, 5, 6]]);
}

#[rstest]
#[case::corner(Pos::new(0, 0), &[2, 4])]
#[case::end_of_a_row(Pos::new(0, 2), &[6, 2])]
#[case::edge(Pos::new(1, 1), &[2, 6, 4])]
#[case::outside(Pos::new(-1, 1), &[2])]
fn neighbours_stay_on_the_grid(#[case] pos: Pos, #[case] values: &[i32]) {
    let grid = counting();
    assert_eq!(grid.neighbours(pos).map(|to| grid[to]).collect::<Vec<_>>(), values);
}

#[rstest]
fn the_border_is_apart_from_the_rows(#[values(1, 2)] width: i32) {
    let mut board = bordered(width);
    (board[Pos::new(-width, -width)], board[Pos::new(0, 3)], board[Pos::new(2, 2)]) = (10, 20, 40);
    assert_eq!(board.each_row().collect::<Vec<_>>(), [[1, 2, 3], [4, 5, 6]]);
    assert_eq!(board.border().flatten().sum::<i32>(), 70);
    assert_eq!(board.border().flatten().count(), board.cells().len() - 6);
    assert!(board.contains(Pos::new(1, 2)) && !board.contains(Pos::new(0, 3)));
    let below = board.offset(Pos::new(0, 1)) as isize + board.stride(Dir::Down);
    assert_eq!(board.cells()[below as usize], 5);
}

#[rstest]
#[case(Pos::new(0, 4))]
#[case(Pos::new(1, -2))]
#[case(Pos::new(3, 0))]
#[should_panic(expected = "is off the 2 by 3 grid")]
fn indexing_beyond_the_border_panics(#[case] pos: Pos) {
    let _ = bordered(1)[pos];
}

#[test]
fn shifted_lines_hold_each_cells_neighbours() {
    let board = bordered(1);
    assert_eq!(board.line(), [1, 2, 3, 0, 0, 4, 5, 6]);
    let around: Vec<_> = side_by_side(Dir::ALL.map(|dir| board.shifted(dir.delta()))).collect();
    assert_eq!((around.len(), around[1], around[7]), (8, [0, 3, 5, 1], [3, 0, 0, 5]));
}

#[test]
fn the_inside_can_differ_from_the_border() {
    assert_eq!(
        Bordered::new(1, 2, 1, 9).with_inside(0).cells(),
        [9, 9, 9, 9, 9, 0, 0, 9, 9, 9, 9, 9]
    );
}

#[test]
fn a_wide_sum_does_not_overflow() {
    assert_eq!(wide_sum(&[i16::MAX, i16::MAX, -1]), 65_533);
}
