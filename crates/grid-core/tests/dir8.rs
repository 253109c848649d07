//! The eight directions, and wrapping.

use grid_core::{Dir8, Pos};
use rstest::rstest;

#[rstest]
#[case::up(0, 3, Pos::new(-1, 0))]
#[case::up_right(1, 4, Pos::new(-1, 1))]
#[case::right(2, 5, Pos::new(0, 1))]
#[case::down_right(3, 6, Pos::new(1, 1))]
#[case::down(4, 7, Pos::new(1, 0))]
#[case::down_left(5, 8, Pos::new(1, -1))]
#[case::left(6, 1, Pos::new(0, -1))]
#[case::up_left(7, 2, Pos::new(-1, -1))]
fn both_numberings_name_the_same_step(
    #[case] from_up: usize,
    #[case] from_left: usize,
    #[case] delta: Pos,
) {
    let dir = Dir8::ALL[from_up];
    assert_eq!((dir.index(), dir.delta()), (from_up, delta));
    assert_eq!(Dir8::CLOCKWISE_FROM_LEFT[from_left - 1], dir);
    assert_eq!(dir.is_diagonal(), delta.row != 0 && delta.col != 0);
}

#[test]
fn sides_and_diagonals_split_the_eight() {
    let (diagonals, sides): (Vec<_>, Vec<_>) = Dir8::ALL.iter().partition(|dir| dir.is_diagonal());
    assert_eq!((Dir8::SIDES.to_vec(), Dir8::DIAGONALS.to_vec()), (sides, diagonals));
}

#[test]
fn veering_left_goes_back_one_place_and_round() {
    assert_eq!(Dir8::ALL.map(|dir| dir.veer_left().index()), [7, 0, 1, 2, 3, 4, 5, 6]);
}

#[rstest]
#[case::on_the_board(Pos::new(0, 4), Pos::new(0, 4))]
#[case::one_past(Pos::new(5, 2), Pos::new(0, 2))]
#[case::one_before(Pos::new(2, -1), Pos::new(2, 4))]
#[case::whole_laps(Pos::new(-10, 15), Pos::new(0, 0))]
#[case::far_off(Pos::new(-1001, 1001), Pos::new(4, 1))]
fn wrapping_joins_opposite_edges(#[case] pos: Pos, #[case] landing: Pos) {
    assert_eq!(pos.wrapped(5), landing);
}
