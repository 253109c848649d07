//! What the solver says of input that breaks a guarantee.

use grid_test::solver;
use rstest::rstest;

#[rstest]
#[case::board_too_large(
    "101\n0\n1\n1 L\n",
    "line 1: N: expected a number from 2 to 100, found \"101\""
)]
#[case::apple_at_the_start("2\n1\n1 1\n1\n1 L\n", "line 3: an apple lies where the snake starts")]
#[case::apple_twice("2\n2\n1 2\n1 2\n1\n1 L\n", "line 4: two apples share a cell")]
#[case::two_turns_at_once(
    "2\n0\n2\n3 L\n3 D\n",
    "line 5: X: expected a later second than the turn before, found 3"
)]
#[case::r_for_right("2\n0\n1\n1 R\n", "line 4: C: expected one letter out of \"LD\", found \"R\"")]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
