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
#[case::target_too_far(
    "101 1 1\n",
    "line 1: target row: expected a number from 1 to 100, found \"101\""
)]
#[case::starting_zero(
    "1 1 1\n1 1 1\n1 0 1\n1 1 1\n",
    "line 3: value: expected a number from 1 to 100, found \"0\""
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
