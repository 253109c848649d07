//! Bundles, compiled as a judge compiles them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use itertools::{Itertools, iproduct};
use rstest::rstest;

use crate::workbench::{Reply, Workbench, checkout};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted()
}

pub fn solvers() -> Vec<PathBuf> {
    entries(&checkout().join("crates/solvers")).filter(|path| path.is_dir()).collect()
}

fn compile(bench: &Workbench, rustc: &OsStr, edition: &str, source: &Path) -> PathBuf {
    let binary = bench.folder().join(format!("judged{}", env::consts::EXE_SUFFIX));
    let output = Command::new(rustc)
        .args(["--edition", edition, "-O"])
        .arg(source)
        .arg("-o")
        .arg(&binary)
        .output();
    let warnings = Reply::from(output.unwrap()).expect(0).stderr;
    assert_eq!(warnings, "", "{} in edition {edition}", source.display());
    binary
}

fn check(rustc: &OsStr, editions: &[&str]) {
    let bench = Workbench::new();
    for (solver, edition) in iproduct!(solvers(), editions) {
        let binary = compile(&bench, rustc, edition, &solver.join("submission.rs"));
        let fixtures = entries(&checkout().join("fixtures").join(solver.file_name().unwrap()));
        for input in fixtures.filter(|path| path.extension().is_some_and(|it| it == "in")) {
            let reply = Reply::from(
                Command::new(&binary).stdin(fs::File::open(&input).unwrap()).output().unwrap(),
            );
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            let words =
                |text: &str| text.trim_start_matches('\u{FEFF}').split_whitespace().join(" ");
            assert_eq!(words(&reply.expect(0).stdout), words(&expected), "{}", input.display());
        }
    }
}

/// A bare `rustc` means edition 2015, the strictest for this code.
#[test]
fn every_submission_compiles_cleanly_and_passes_its_fixtures() {
    check("rustc".as_ref(), &["2015"]);
}

#[test]
#[ignore = "slow: compiles every submission twice more"]
fn so_it_does_in_the_later_editions() {
    check("rustc".as_ref(), &["2018", "2021"]);
}

#[rstest]
#[ignore = "needs rustc 1.63, named by OLD_RUSTC"]
fn so_it_does_on_the_old_compiler(#[values("2015", "2018", "2021")] edition: &str) {
    let rustc = env::var_os("OLD_RUSTC").expect("OLD_RUSTC names rustc 1.63");
    assert!(
        Reply::from(Command::new(&rustc).arg("-V").output().unwrap())
            .stdout
            .starts_with("rustc 1.63.")
    );
    check(&rustc, &[edition]);
}

#[rstest]
fn a_users_file_may_name_grid_core_in_any_way(#[values("2015", "2021")] edition: &str) {
    let source = "extern crate grid_core;\r\n\
        use grid_core::*;\r\n\
        mod walk {\r\n\
            use grid_core::{Dir, Pos};\r\n\
            pub fn up() -> ::grid_core::Pos { Pos::new(4, 4).step(Dir::Up) }\r\n\
        }\r\n\
        fn main() { println!(\"{}\", Grid::new(5, 5, 0).offset(walk::up())); } // 끝";
    let bench = Workbench::new();
    let bundled = bench
        .write("mine.rs", format!("\u{FEFF}{source}"))
        .run(&["bundle", "mine.rs"])
        .expect(0)
        .stdout;
    let binary = compile(
        &bench,
        "rustc".as_ref(),
        edition,
        &bench.write("all.rs", bundled).folder().join("all.rs"),
    );
    assert_eq!(Command::new(binary).output().unwrap().stdout, b"19\n");
}
