//! What the bundler keeps, changes and refuses. `tests/cli/submissions.rs` compiles what it emits.

use proptest::prelude::*;
use rstest::rstest;

use super::{Library, NOTICE};

fn bundle(source: &str) -> Result<String, String> {
    super::bundle(source, &Library::built_in()).map_err(|error| error.to_string())
}

const USES_DIR: &str = "// Mine.\nuse grid_core::Dir;\nfn main() { Dir::Up.opposite(); }\n";

#[test]
fn the_source_and_the_comments_survive_and_the_unused_goes() {
    let bundled = bundle(USES_DIR).unwrap();
    assert!(bundled.starts_with(&format!("{NOTICE}{USES_DIR}")));
    assert!(bundled.contains("/// A half turn.") && bundled.contains("const ALL"));
    for unused in ["turn_left", "Scanner", "struct Pos", "mod grid {"] {
        assert!(!bundled.contains(unused), "{unused} was kept");
    }
}

#[rstest]
#[case::variables("let (pos, grid, word, letters) = (0, 0, 0, 0); it.digits;", &[])]
#[case::a_slices_method("cells.fill(0); cells.fill(|a, b| a);", &[])]
#[case::call("input.fill(name, 0..=f::<A, B>(), &mut cells);", &["fill"])]
#[case::through_another("input.grid::<i32>(name, 1, 1, 0..=1);", &["fill", "grid"])]
#[case::path("all.map(Scanner::letter);", &["letter"])]
#[case::in_a_macro("println!(\"{}\", input.word(name, &[])?);", &["word"])]
#[case::named_to_a_macro("macro_rules! read { ($how:ident) => { input.$how() } } read!(pos);", &["pos"])]
fn only_the_readers_that_are_called_are_kept(#[case] body: &str, #[case] wanted: &[&str]) {
    let bundled = bundle(&format!("use grid_core::Scanner;\nfn main() {{ {body} }}")).unwrap();
    let readers = ["digits", "fill", "grid", "letter", "letters", "pos", "word"];
    let is_kept =
        |name: &&str| ["(", "<"].iter().any(|next| bundled.contains(&format!("fn {name}{next}")));
    assert_eq!(readers.into_iter().filter(is_kept).collect::<Vec<_>>(), wanted);
}

#[test]
fn line_ends_do_not_change_the_bytes() {
    assert_eq!(bundle(&USES_DIR.replace('\n', "\r\n")), bundle(USES_DIR));
}

#[rstest]
#[case::std_only("use std::io::{self, Read};\nfn main() { io::stdin().bytes(); i32::max(1, 2); }")]
#[case::turbofish("fn f<T>() {}\nfn main() { println!(\"{:?}\", f::<u8>()); Vec::<u8>::new(); }")]
#[case::own_module("mod itertools { pub fn f() {} }\nfn main() { itertools::f() }")]
#[case::glob("use std::*;\nfn main() { io::stdin(); }")]
#[case::in_a_macro(
    "macro_rules! m { ($t:ty) => { use std::{io::Read}; <$t>::default() } }\nfn main() {}"
)]
#[case::tests_only("fn main() {}\n#[cfg(test)]\nmod tests { use rstest::rstest; }")]
#[case::already_bundled(&bundle(USES_DIR).unwrap())]
fn a_file_that_needs_nothing_is_left_as_it_is(#[case] source: &str) {
    assert_eq!(bundle(source).as_deref(), Ok(source));
}

#[rstest]
#[case("\nuse itertools::Itertools;", "line 2: this needs the crate `itertools`")]
#[case("use {std::io, num::Integer};", "line 1: this needs the crate `num`")]
#[case("use rand::{self, Rng};", "line 1: this needs the crate `rand`")]
#[case("\n\n#[macro_use] extern crate proconio;", "line 3: this needs the crate `proconio`")]
#[case("fn main() {\n let x: u8 = ::rand::random(); }", "line 2: this needs the crate `rand`")]
#[case(
    "fn main() { println!(\"{}\",\n itertools::join([1], \"\")); }",
    "line 2: this needs the crate `itertools`"
)]
#[case("#[derive(serde::Serialize)] struct A;", "line 1: this needs the crate `serde`")]
#[case("#[proconio::fastout]\nfn main() {}", "line 1: this needs the crate `proconio`")]
#[case("\nmod helper;", "line 2: `mod helper;` needs another file")]
#[case("const A: &str = include_str!(\"a\");", "line 1: `include_str!` needs another file")]
#[case("fn main() {\n let = 3; }", "line 2: this is not valid Rust")]
#[case("fn main() {", "this is not Rust")]
#[case::brackets(&format!("const A: u8 = {}1{};", "(".repeat(100_000), ")".repeat(100_000)), "too deeply nested")]
#[case::operators(&format!("const A: i8 = {}1;", "- ".repeat(100_000)), "too deeply nested")]
#[case::generics(&format!("type A = {}u8{};", "B<u8, ".repeat(50_000), ">".repeat(50_000)), "too deeply nested")]
#[case::closures(&format!("const A: u8 = {}1;", "|a, b| ".repeat(50_000)), "too deeply nested")]
fn what_a_judge_lacks_is_refused_with_its_line(#[case] source: &str, #[case] message: &str) {
    let error = bundle(source).unwrap_err();
    assert!(error.contains(message), "{error}");
}

#[rstest]
#[case::table(&format!("const A: [i8; 50000] = [{}];", "-1, ".repeat(50_000)))]
#[case::long_sum(&format!("const A: u32 = 0{};", " + 1".repeat(1900)))]
#[case::nested(&format!("const A: u8 = {}1{};", "(".repeat(3900), ")".repeat(3900)))]
fn large_but_sane_programs_are_taken(#[case] source: &str) {
    assert!(bundle(source).is_ok());
}

fn fragment() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "use grid_core::Pos;",
            "use ::grid_core::*;",
            "extern crate grid_core as g;",
            "extern crate\ngrid_core;",
            "mod inner { use grid_core::{Dir, Grid}; }",
            "mod m { fn f() { grid_core::run(|_| Ok(1)) } }",
            "fn 원판() -> ::grid_core::Pos { todo!(\"{Walls}\") }",
            "#!/bin/run\n",
            "\u{FEFF}",
            "\r\n",
            "/* 판 */",
            "// end",
            "mod a {",
            "}",
            "::",
            "grid_core",
            "\"",
            "#![allow(unused)]",
            "macro_rules! m { () => { ::grid_core::X } }",
        ][..],
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_bundle_parses_and_bundles_to_itself(fragments in prop::collection::vec(fragment(), 0..5)) {
        match bundle(&fragments.concat()) {
            Ok(bundled) => prop_assert_eq!(bundle(&bundled), Ok(bundled)),
            Err(error) => prop_assert!(error.starts_with("line "), "{error}"),
        }
    }
}
