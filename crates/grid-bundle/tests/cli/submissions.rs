//! Bundles, compiled as a judge compiles them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use grid_bundle::checkout::{SOLVERS, solvers};
use itertools::Itertools;
use rstest::rstest;
use user_files::text::decode;

use crate::scratch::{Scratch, checkout, solver, streams};

/// Compiles `source` into `folder`, with no warning.
fn compile(rustc: &OsStr, flags: &[&str], source: &Path, folder: &Path) -> PathBuf {
    let binary = folder.join(format!("judged{}", env::consts::EXE_SUFFIX));
    let output = Command::new(rustc).args(flags).arg(source).arg("-o").arg(&binary).output();
    assert_eq!(streams(output.unwrap(), 0).1, "", "{} with {flags:?}", source.display());
    binary
}

/// Every submission builds with `flags` and passes its fixtures, and is accepted in `more` editions.
fn check(rustc: &OsStr, flags: &[&str], more: &[&str]) {
    let (folder, names) = (tempfile::tempdir().unwrap(), solvers(&checkout()).unwrap());
    assert!(names.len() >= 45);
    for name in names {
        let source = checkout().join(SOLVERS).join(&name).join("submission.rs");
        for edition in more {
            compile(rustc, &["--emit=metadata", "--edition", edition], &source, folder.path());
        }
        let binary = compile(rustc, flags, &source, folder.path());
        let paths = fs::read_dir(checkout().join("fixtures").join(&name)).unwrap();
        let inputs = paths
            .map(|it| it.unwrap().path())
            .filter(|it| it.extension() == Some("in".as_ref()))
            .collect_vec();
        assert!(!inputs.is_empty(), "{name} has no fixture");
        for input in inputs {
            let (case, text) =
                (folder.path().join("case"), |path: &Path| decode(&fs::read(path).unwrap()));
            fs::write(&case, text(&input)).unwrap();
            let (answer, _) = streams(
                Command::new(&binary).stdin(fs::File::open(case).unwrap()).output().unwrap(),
                0,
            );
            let words = |text: &str| text.split_whitespace().join(" ");
            assert_eq!(
                words(&answer),
                words(&text(&input.with_extension("out"))),
                "{}",
                input.display()
            );
        }
    }
}

/// A bare `rustc` means edition 2015, the strictest for this code, and has overflow checks on.
#[test]
fn every_submission_compiles_cleanly_and_passes_its_fixtures() {
    check("rustc".as_ref(), &[], &[]);
}

#[test]
#[ignore = "slow: optimises every submission"]
fn so_it_does_in_the_later_editions() {
    check("rustc".as_ref(), &["-O", "--edition=2021"], &["2018"]);
}

#[test]
#[ignore = "needs rustc 1.63, named by OLD_RUSTC"]
fn so_it_does_on_the_old_compiler() {
    let rustc = env::var_os("OLD_RUSTC").expect("OLD_RUSTC names rustc 1.63");
    let (version, _) = streams(Command::new(&rustc).arg("-V").output().unwrap(), 0);
    assert!(version.starts_with("rustc 1.63."), "{version}");
    check(&rustc, &["-O", "--edition=2021"], &["2015", "2018"]);
}

#[rstest]
fn a_users_file_may_name_grid_core_in_any_way(#[values("2015", "2021")] edition: &str) {
    let source = "extern crate grid_core;\r\n\
        use grid_core::*;\r\n\
        mod walk {\r\n\
            use grid_core::{Dir, Pos};\r\n\
            pub fn up() -> ::grid_core::Pos { Pos::new(4, 4).step(Dir::Up) }\r\n\
        }\r\n\
        fn main() { print!(\"{}{}\", Grid::new(1, 2, 7), Grid::new(5, 5, 0).offset(walk::up())); } // 끝";
    let scratch = Scratch::new();
    scratch.write("mine.rs", format!("\u{FEFF}{source}"));
    scratch.write("all.rs", solver(scratch.path(), &["bundle", "mine.rs"], 0).0);
    let binary = compile(
        "rustc".as_ref(),
        &["--edition", edition],
        &scratch.path().join("all.rs"),
        scratch.path(),
    );
    assert_eq!(Command::new(binary).output().unwrap().stdout, b"7 7\n19");
}
