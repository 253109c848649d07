//! `new`, on the few files of a checkout that it reads. `scripts/check-install` builds its result.

use std::fs;

use rstest::rstest;

use crate::workbench::{Workbench, assert_says, checkout};

const WIRING: [&str; 2] = ["crates/gridlab/Cargo.toml", "crates/gridlab/src/problems.rs"];

fn partial_checkout() -> Workbench {
    let bench = Workbench::new();
    let library = fs::read_dir(checkout().join("crates/grid-core/src")).unwrap();
    let library =
        library.map(|file| format!("crates/grid-core/src/{}", file.unwrap().file_name().display()));
    for path in library.chain(WIRING.map(String::from)).chain(["Cargo.lock".into()]) {
        bench.write(&path, fs::read(checkout().join(&path)).unwrap());
    }
    bench.write("fixtures/kept-1/mine.in", "mine");
    fs::create_dir(bench.folder().join("crates/solvers")).unwrap();
    bench
}

#[test]
fn a_crate_is_created_and_wired_in() {
    let bench = partial_checkout();
    bench.run(&["new", "trial-987654"]).expect(0);
    assert_says(
        bench.read(WIRING[0]),
        "trial-987654 = { path = \"../solvers/trial-987654\", features = [\"lab\"] }",
    );
    assert_says(bench.read(WIRING[1]), "    trial_987654::PROBLEM,\n];");
    assert_says(bench.read("crates/solvers/trial-987654/README.md"), "problem/987654)");
    bench.run(&["bundle", "--check"]).expect(0);
}

#[rstest]
#[case("kept-1", "fixtures/kept-1 already exists")]
#[case("rings-17822", "discs-17822 already solves")]
#[case("../escape-1", "is not a solver's name")]
#[case("Snake 3190", "is not a solver's name")]
#[case("serde", "already uses the name")]
#[case("match", "already uses the name")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] message: &str) {
    let bench = partial_checkout();
    assert_says(bench.run(&["new", name]).expect(2).stderr, message);
    assert_eq!(fs::read_dir(bench.folder().join("crates/solvers")).unwrap().count(), 0);
    assert_eq!(bench.read("fixtures/kept-1/mine.in"), "mine");
    for path in WIRING {
        assert_eq!(bench.read(path), fs::read_to_string(checkout().join(path)).unwrap());
    }
}
