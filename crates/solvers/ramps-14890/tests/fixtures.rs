//! One test for each `NAME.in` and `NAME.out` pair in `fixtures/ramps-14890`.

use std::path::PathBuf;

use rstest::rstest;

#[rstest]
fn fixture(
    #[base_dir = "../../../fixtures/ramps-14890"]
    #[files("*.in")]
    input: PathBuf,
) {
    grid_test::solver!().passes(&input);
}

// One more test, when `GRID_EXTRA_CASES` names a folder of cases kept elsewhere.
grid_test::extra_cases!();
