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
#[case::too_many_players("22\n", "line 1: N: expected a number from 4 to 20, found \"22\"")]
#[case::odd_players("5\n", "line 1: N: expected an even number, found 5")]
#[case::own_mate("4\n1 1 1 1\n", "line 2: S[i][i]: expected a number from 0 to 0, found \"1\"")]
#[case::worthless_pair(
    "4\n0 0 1 1\n",
    "line 2: S[i][j]: expected a number from 1 to 100, found \"0\""
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
