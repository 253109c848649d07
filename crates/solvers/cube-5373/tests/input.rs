//! What the solver says of input that breaks a guarantee.

use grid_test::solver;
use rstest::rstest;

#[rstest]
#[case::too_many_turns("1\n1001\n", "line 2: n: expected a number from 1 to 1000, found \"1001\"")]
#[case::no_sign(
    "1\n2\nU+ F\n",
    "line 3: turn: expected one of U+ U- D+ D- F+ F- B+ B- L+ L- R+ R-, found \"F\""
)]
fn a_broken_guarantee_is_refused(#[case] input: &str, #[case] message: &str) {
    solver!().refuses(input, message);
}
