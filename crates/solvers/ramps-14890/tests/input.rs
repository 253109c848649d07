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
#[case::ramp_longer_than_a_road("2 3\n", "line 1: L: expected a number from 1 to 2, found \"3\"")]
#[case::too_high(
    "2 1\n1 1\n1 11\n",
    "line 3: height: expected a number from 1 to 10, found \"11\""
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
