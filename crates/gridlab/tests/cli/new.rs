//! `new`, on the few files of a checkout that it reads. `scripts/check-install` builds its result.

use std::fs;

use rstest::rstest;

use crate::workbench::{Workbench, assert_says, checkout};

const WIRING: [&str; 2] = ["crates/lab-catalog/Cargo.toml", "README.md"];

fn partial_checkout() -> Workbench {
    let bench = Workbench::new();
    let library = fs::read_dir(checkout().join("crates/grid-core/src")).unwrap();
    let library =
        library.map(|file| format!("crates/grid-core/src/{}", file.unwrap().file_name().display()));
    for path in library.chain(WIRING.map(String::from)).chain(["Cargo.lock".into()]) {
        bench.write(&path, fs::read(checkout().join(&path)).unwrap());
    }
    bench.write("fixtures/kept-1/mine.in", "mine");
    bench.write("crates/solvers/discs-17822/src/main.rs", "fn main() {}\n");
    bench.write("crates/solvers/begun-3/src/main.rs", "fn main() {}\n");
    bench.write("crates/solvers/begun-3/src/model.rs", "mine");
    bench
}

fn dependency(name: &str) -> String {
    format!("{name} = {{ path = \"../solvers/{name}\", features = [\"lab\"] }}\n\n[build-dep")
}

#[test]
fn a_crate_is_created_and_wired_in() {
    let bench = partial_checkout();
    bench.run(&["new", "trial-987654"]).expect(0);
    assert_says(bench.read(WIRING[0]), &dependency("trial-987654"));
    assert_says(
        bench.read(WIRING[1]),
        "(crates/solvers/trial-987654) | 마르는 웅덩이 | A starter problem | ✓ |\n\n",
    );
    assert_says(bench.read("crates/solvers/trial-987654/README.md"), "problem/987654)");
    bench.run(&["bundle", "--check", "987654"]).expect(0);
}

#[test]
fn a_solver_gains_a_lab_and_keeps_what_it_has() {
    let bench = partial_checkout();
    let manifest =
        "[package]\nname = \"own-5\"\n\n[dependencies]\n# Mine.\ngrid-core.workspace = true\n";
    bench
        .write("crates/solvers/own-5/Cargo.toml", manifest)
        .write("crates/solvers/own-5/src/main.rs", "mine");
    bench.write(WIRING[1], "| 5 | [own](crates/solvers/own-5) | 제목 | Idea | |\nText\n");
    bench.run(&["new", "own-5"]).expect(0);

    assert_eq!(bench.read("crates/solvers/own-5/src/main.rs"), "mine");
    assert_says(bench.read("crates/solvers/own-5/tests/lab.rs"), "own_5::PROBLEM");
    let edited = bench.read("crates/solvers/own-5/Cargo.toml");
    assert!(
        edited.contains("# Mine.\ngrid-core.workspace = true\n")
            && edited.contains("\nlab-kit = {"),
        "{edited}"
    );
    assert_says(bench.read(WIRING[0]), &dependency("own-5"));
    assert_eq!(
        bench.read(WIRING[1]),
        "| 5 | [own](crates/solvers/own-5) | 제목 | Idea | ✓ |\nText\n"
    );
}

#[test]
fn a_lab_starts_with_its_solvers_titles() {
    let bench = partial_checkout();
    bench.write(WIRING[0], "[dependencies]\n");
    bench
        .write("crates/solvers/discs-17822/Cargo.toml", "[package]\n\n[dependencies]\n\n[lints]\n");
    bench.run(&["new", "17822"]).expect(0);
    let lab = bench.read("crates/solvers/discs-17822/src/lib.rs");
    assert_says(lab, "about!(\"Rotating Discs\", \"원판 돌리기\")");
    assert_says(bench.read("crates/solvers/discs-17822/Cargo.toml"), "[lints]\n\n[features]\n");
}

#[rstest]
#[case("kept-1", "fixtures/kept-1 already exists")]
#[case("discs-17822", "already has a lab")]
#[case("begun-3", "src/model.rs already exists")]
#[case("rings-17822", "discs-17822 already solves")]
#[case("../escape-1", "is not a solver's name")]
#[case("Snake 3190", "is not a solver's name")]
#[case("serde", "already uses the name")]
#[case("match", "already uses the name")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] message: &str) {
    let bench = partial_checkout();
    assert_says(bench.run(&["new", name]).expect(2).stderr, message);
    assert_eq!(fs::read_dir(bench.folder().join("crates/solvers")).unwrap().count(), 2);
    assert_eq!(bench.read("crates/solvers/begun-3/src/model.rs"), "mine");
    assert_eq!(bench.read("fixtures/kept-1/mine.in"), "mine");
    for path in WIRING {
        assert_eq!(bench.read(path), fs::read_to_string(checkout().join(path)).unwrap());
    }
}
