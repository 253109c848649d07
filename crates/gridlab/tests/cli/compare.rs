//! `compare` on real programs. The alignment itself is tested beside its code.

use rstest::rstest;
use serde_json::json;

use crate::programs::{JAVA, RUST, edit, python};
use crate::workbench::{Workbench, assert_says};

/// The mean of the second command is 19/4, so flooring it leaves the 4 where it is.
const CASE: &str = "2 3 2\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n";

fn rust_printing() -> String {
    let edge = r#"eprintln!("[0, 0, 0]");"#;
    let discs = r#"for disc in 0..2 { eprintln!("{:?}", discs.row_mut(disc)); }"#;
    edit(RUST, "    }\n    sum(discs", &format!("{edge}{discs}{edge}}}\n    sum(discs"))
}

fn assert_floored_mean_is_found(file: &str, source: String) {
    let report = Workbench::new()
        .write(file, source)
        .feed(&["compare", "17822", file, "--json"], CASE)
        .expect(1)
        .json();
    let cells = json!([{"row": 1, "col": 3, "expected": 5, "actual": 4}]);
    assert_eq!((&report["problem"], &report["matched"]), (&json!("17822"), &json!(1)));
    assert_eq!(report["divergence"], json!({"round": 2, "phase": "mean", "cells": cells}));
}

#[test]
fn padded_boards_on_standard_error_show_the_step() {
    assert_floored_mean_is_found("a.rs", edit(&rust_printing(), "< ceiling", "< floor"));
}

#[rstest]
#[case::python("a.py", edit(&python(), "sum(left) /", "sum(left) //"))]
#[case::java("Main.java", edit(JAVA, "sum - a[r][c] * count", "sum / count - a[r][c]").replace("// after each command", "System.out.println(\"t=\" + t + \" \" + Arrays.deepToString(a));"))]
#[ignore = "needs Python and a JDK"]
fn so_do_lists_in_other_languages(#[case] file: &str, #[case] source: String) {
    assert_floored_mean_is_found(file, source);
}

#[rstest]
#[case::right(rust_printing(), 0, "Every board follows the rules.")]
#[case::wrong_board(edit(&rust_printing(), "< ceiling", "< floor"), 1, " 2  . [5]     2  0 [4]\n")]
#[case::wrong_answer(edit(&rust_printing(), ".map(solve)", ".map(solve).map(|sum| sum + 1)"), 1, "the answer is 20, not 19")]
#[case::silent(RUST.into(), 2, "eprintln!(\"rotate {:?}\", board);")]
fn the_text_says_what_to_do_next(#[case] source: String, #[case] status: i32, #[case] words: &str) {
    let reply = Workbench::new()
        .write("a.rs", source)
        .write("a.in", CASE)
        .run(&["compare", "17822", "a.rs", "a.in"]);
    assert_says(reply.expect(status).stdout, words);
}

#[test]
fn with_run_the_only_file_is_the_input() {
    let bench = Workbench::new();
    let run = bench.build("boards", r#"fn main() { print!("1 2 4\n5 2 9\n\n1 0 4\n5 0 9\n") }"#);
    let report = bench
        .write("a.in", CASE)
        .run(&["compare", "17822", "--run", &run, "a.in", "--json"])
        .expect(0)
        .json();
    assert_eq!((&report["matched"], &report["divergence"]), (&json!(2), &json!(null)));
}

#[test]
fn a_problem_with_no_board_points_to_replay() {
    assert_says(
        Workbench::new().run(&["compare", "23288", "a.py"]).expect(2).stderr,
        "gridlab replay 23288",
    );
}
