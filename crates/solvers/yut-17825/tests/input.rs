//! How the solver treats input that is oddly spelled, or wrong.

use grid_test::solver;
use rstest::rstest;

#[test]
fn input_is_read_in_any_spelling_and_checked() {
    solver!().reads_every_spelling();
    solver!().refuses_spoiled_input();
    solver!().survives_changed_words();
}

#[rstest]
#[case::roll_of_six(
    "1 2 3 4 5 6 1 2 3 4\n",
    "line 1: roll: expected a number from 1 to 5, found \"6\""
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
