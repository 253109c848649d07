//! Positions, directions, grids, walls and the spiral.

use grid_core::Dir::{Down, Left, Right, Up};
use grid_core::{spiral_legs, Dir, Grid, Pos, Walls};
use rstest::rstest;

#[rstest]
#[case(Up, Pos::new(4, 7), Left, Right, Down)]
#[case(Right, Pos::new(5, 8), Up, Down, Left)]
#[case(Down, Pos::new(6, 7), Right, Left, Up)]
#[case(Left, Pos::new(5, 6), Down, Up, Right)]
fn directions_step_and_turn(
    #[case] dir: Dir,
    #[case] next: Pos,
    #[case] left: Dir,
    #[case] right: Dir,
    #[case] back: Dir,
) {
    assert_eq!(Pos::new(5, 7).step(dir), next);
    assert_eq!((dir.turn_left(), dir.turn_right(), dir.opposite()), (left, right, back));
    assert_eq!(Dir::ALL[dir as usize], dir);
}

#[test]
fn positions_add_scale_and_sort_in_reading_order() {
    assert_eq!(Pos::new(1, 2) + Pos::new(-1, 3) * 4, Pos::new(-3, 14));
    assert!(Pos::new(0, 9) < Pos::new(1, 0));
}

fn numbered() -> Grid<i32> {
    let mut grid = Grid::new(2, 3, 0);
    grid.cells_mut().copy_from_slice(&[1, 2, 3, 4, 5, 6]);
    grid
}

#[rstest]
#[case(0, 0, Some(1))]
#[case(1, 2, Some(6))]
#[case::past_the_row_end(0, 3, None)]
#[case::before_the_row_start(1, -1, None)]
#[case::above(-1, 0, None)]
#[case::below(2, 0, None)]
#[case::extreme(i32::MIN, i32::MAX, None)]
fn get_checks_row_and_column(#[case] row: i32, #[case] col: i32, #[case] cell: Option<i32>) {
    assert_eq!(numbered().get(Pos::new(row, col)).copied(), cell);
}

#[test]
#[should_panic(expected = "row 0, column 3 is off the 2 by 3 grid")]
fn indexing_past_a_row_panics_with_the_position() {
    numbered()[Pos::new(0, 3)] = 0;
}

#[test]
fn positions_rows_and_cells_agree() {
    let mut grid = numbered();
    grid.row_mut(1).reverse();
    assert_eq!(grid.positions().map(|pos| grid[pos]).collect::<Vec<_>>(), [1, 2, 3, 6, 5, 4]);
}

#[rstest]
fn a_stride_is_a_step(#[values(Up, Right, Down, Left)] dir: Dir) {
    let (grid, from) = (Grid::new(3, 5, ()), Pos::new(1, 2));
    assert_eq!(grid.offset(from) as isize + grid.stride(dir), grid.offset(from.step(dir)) as isize);
}

#[rstest]
fn a_wall_blocks_one_edge_both_ways(#[values(Up, Right, Down, Left)] side: Dir) {
    let (room, from) = (Grid::new(3, 4, ()), Pos::new(1, 1));
    let mut walls = Walls::new(3, 4);
    walls.build(from, side);
    for pos in room.positions() {
        for dir in Dir::ALL {
            let walled = [(from, side), (from.step(side), side.opposite())].contains(&(pos, dir));
            assert_eq!(walls.is_open(pos, dir), room.contains(pos.step(dir)) && !walled);
        }
    }
}

#[test]
fn the_spiral_starts_left_and_turns_anticlockwise() {
    let legs: Vec<_> = spiral_legs(3).collect();
    assert_eq!(legs, [(Left, 1), (Down, 1), (Right, 2), (Up, 2), (Left, 2)]);
}

#[rstest]
fn the_spiral_enters_every_cell_once(#[values(1, 3, 5, 7, 49)] side: i32) {
    let mut visits = Grid::new(side, side, 0);
    let mut pos = Pos::new(side / 2, side / 2);
    visits[pos] = 1;
    for (dir, steps) in spiral_legs(side) {
        for _ in 0..steps {
            pos = pos.step(dir);
            visits[pos] += 1;
        }
    }
    assert_eq!((pos, visits), (Pos::new(0, 0), Grid::new(side, side, 1)));
}
