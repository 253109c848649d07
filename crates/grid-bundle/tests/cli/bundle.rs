//! `cargo solver bundle`.

use std::fs;

use rstest::rstest;

use crate::scratch::{Scratch, checkout, solver};

const SUBMISSION: &str = "crates/solvers/first-1/submission.rs";

#[test]
fn every_committed_submission_is_fresh() {
    let (_, said) = solver(&checkout(), &["bundle", "--check"], 0);
    assert!(said.starts_with("All "), "{said}");
}

#[test]
fn a_stale_submission_is_reported_and_then_rewritten() {
    let scratch = Scratch::new();
    scratch.write(SUBMISSION, "old");
    let read = || fs::read_to_string(scratch.path().join(SUBMISSION)).unwrap();
    assert!(solver(scratch.path(), &["bundle", "--check"], 1).0.starts_with(SUBMISSION));
    let printed = ["first-1", "1"].map(|name| solver(scratch.path(), &["bundle", name], 0).0);
    assert_eq!(read(), "old");
    solver(scratch.path(), &["bundle"], 0);
    assert!(read().contains("pub enum Dir"));
    assert_eq!(printed, [read(), read()]);
    solver(scratch.path(), &["bundle", "1", "--check"], 0);
}

#[rstest]
#[case::utf8("// 원판\r\n".into())]
#[case::cp949(b"// \xBF\xF8\xC6\xC7\n".into())]
#[case::utf16("\u{FEFF}// 원판\n".encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn hangul_is_kept(#[case] source: Vec<u8>) {
    let scratch = Scratch::new();
    scratch.write("mine.rs", source);
    assert_eq!(solver(scratch.path(), &["bundle", "mine.rs"], 0).0.trim(), "// 원판");
}

#[rstest]
#[case::a_solver("crates/solvers/first-1/src/main.rs")]
#[case::grid_core("crates/grid-core/src/extra.rs")]
fn a_stray_byte_is_refused_with_its_line(#[case] path: &str) {
    let scratch = Scratch::new();
    scratch.write(path, ["// 원판을 돌린다\nfn main() {}\n".as_bytes(), b"// \xFF\n"].concat());
    let (_, said) = solver(scratch.path(), &["bundle"], 1);
    assert!(said.contains(".rs: line 3: a byte here"), "{said}");
    assert!(!scratch.path().join(SUBMISSION).exists());
}

#[rstest]
#[case("absent-9", "there is no solver \"absent-9\"")]
#[case("absent.rs", "cannot read absent.rs")]
fn what_is_not_there_is_named(#[case] target: &str, #[case] message: &str) {
    let (printed, said) = solver(Scratch::new().path(), &["bundle", target], 2);
    assert!(printed.is_empty() && said.contains(message), "{said}");
}
