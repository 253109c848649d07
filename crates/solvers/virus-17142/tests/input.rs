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
#[case::too_many_active("4 11\n", "line 1: M: expected a number from 1 to 10, found \"11\"")]
#[case::too_few_viruses(
    "4 2\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
    "line 5: viruses: expected 2 to 10, found 1"
)]
#[case::too_many_viruses(
    "4 1\n2 2 2 2\n2 2 2 2\n2 2 2 0\n0 0 0 0\n",
    "line 5: viruses: expected 1 to 10, found 11"
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
