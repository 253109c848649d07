//! What the solver says of input that breaks a guarantee.

use grid_test::solver;
use rstest::rstest;

#[rstest]
#[case::too_wide("3 9\n", "line 1: M: expected a number from 3 to 8, found \"9\"")]
#[case::one_virus("3 3\n2 0 0\n0 0 0\n0 0 0\n", "line 4: viruses: expected 2 to 10, found 1")]
#[case::eleven_viruses(
    "3 5\n2 2 2 2 2\n2 2 2 2 2\n2 0 0 0 0\n",
    "line 4: viruses: expected 2 to 10, found 11"
)]
#[case::no_room_to_build(
    "3 3\n2 2 1\n1 1 1\n1 0 0\n",
    "line 4: empty cells: expected at least 3, found 2"
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
