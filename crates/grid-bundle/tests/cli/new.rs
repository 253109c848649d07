//! `cargo solver new`.

use std::path::PathBuf;

use grid_bundle::scaffold;
use rstest::rstest;

use crate::scratch::{Scratch, solver};

#[test]
fn a_new_solver_is_seven_files_in_its_own_two_folders() {
    let scratch = Scratch::new();
    solver(scratch.path(), &["bundle"], 0);
    let before = scratch.contents();
    solver(&scratch.path().join("fixtures"), &["new", "maze-2178"], 0);

    let mut after = scratch.contents();
    assert!(before.iter().all(|(path, old)| after.remove(path).as_ref() == Some(old)));
    let added: Vec<_> = after.into_iter().filter_map(|(path, file)| file.map(|_| path)).collect();
    let code = ["Cargo.toml", "README.md", "src/main.rs", "submission.rs", "tests/fixtures.rs"];
    let code = code.map(|file| PathBuf::from("crates/solvers/maze-2178").join(file));
    let cases =
        ["on-paper.in", "on-paper.out"].map(|file| PathBuf::from("fixtures/maze-2178").join(file));
    assert_eq!(added, [&code[..], &cases].concat());
    solver(scratch.path(), &["bundle", "--check"], 0);
}

#[rstest]
#[case("first-1", "crates/solvers/first-1 already exists")]
#[case("kept-2", "fixtures/kept-2 already exists")]
#[case("second-1", "first-1 already solves")]
#[case("../escape-1", "as in maze-2178")]
#[case("Snake 3190", "as in maze-2178")]
#[case("3190", "as in maze-2178")]
#[case("뱀-3190", "as in maze-2178")]
#[case("", "as in maze-2178")]
#[case("serde", "as in serde-2178")]
#[case("match", "as in match-2178")]
#[case("com1", "as in com1-2178")]
fn a_bad_name_changes_nothing(#[case] name: &str, #[case] message: &str) {
    let scratch = Scratch::new();
    let before = scratch.contents();
    let (_, said) = solver(scratch.path(), &["new", name], 2);
    assert!(said.contains(message), "{said}");
    assert_eq!(scratch.contents(), before);
}

#[test]
fn a_failure_part_way_leaves_the_checkout_as_it_was() {
    let scratch = Scratch::new();
    let before = scratch.contents();
    let files =
        |paths: &[&str]| paths.iter().map(|path| (path.to_string(), "new".into())).collect();
    for (new, edited) in [
        (&["a/b/c", "fixtures/kept-2/mine.in"][..], &[][..]),
        (&["a/b/c"], &["Cargo.lock", "absent"]),
    ] {
        assert!(scaffold::write(scratch.path(), &files(new), &files(edited)).is_err());
        assert_eq!(scratch.contents(), before);
    }
}
