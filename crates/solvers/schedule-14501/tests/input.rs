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
#[case::too_many_days("16\n", "line 1: N: expected a number from 1 to 15, found \"16\"")]
#[case::job_of_no_days("1\n0 5\n", "line 2: T: expected a number from 1 to 5, found \"0\"")]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
