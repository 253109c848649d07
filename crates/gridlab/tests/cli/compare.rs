//! `compare` on real programs. The alignment itself is tested beside its code.

use rstest::rstest;
use serde_json::json;

use crate::programs::{JAVA, edit, python};
use crate::workbench::{Workbench, assert_says};

/// The mean of the second command is 19/4, so flooring it leaves the 4 where it is.
const CASE: &str = "2 3 2\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n";

/// A right solution that prints only its answer.
const RUST: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let input: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let (n, m) = (input[0], input[1]);
    let mut discs: Vec<Vec<usize>> = input[3..][..n * m].chunks(m).map(Vec::from).collect();
    for command in input[3 + n * m..].chunks(3) {
        let by = if command[1] == 0 { command[2] } else { m - command[2] };
        (command[0]..=n).step_by(command[0]).for_each(|disc| discs[disc - 1].rotate_right(by));
        let old = discs.clone();
        let cells = || (0..n * m).map(|it| (it / m, it % m)).filter(|&(r, c)| old[r][c] > 0);
        for (r, c) in cells() {
            for (r2, c2) in [(r, (c + 1) % m), (r + 1, c)] {
                if r2 < n && old[r2][c2] == old[r][c] {
                    (discs[r][c], discs[r2][c2]) = (0, 0);
                }
            }
        }
        if discs == old {
            let (sum, count) = (old.concat().iter().sum::<usize>(), cells().count());
            for (r, c) in cells() {
                let (floor, ceiling) = (sum / count, (sum + count - 1) / count);
                discs[r][c] += usize::from(old[r][c] < ceiling);
                discs[r][c] -= usize::from(old[r][c] > floor);
            }
        }
        // after each command
    }
    let answer: usize = discs.concat().iter().sum();
    println!("{}", answer);
}
"#;

fn rust_printing() -> String {
    let edge = r#"eprintln!("[0, 0, 0]");"#;
    let discs = r#"for disc in &discs { eprintln!("{:?}", disc); }"#;
    edit(RUST, "// after each command", &format!("{edge}{discs}{edge}"))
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
#[case::wrong_answer(edit(&rust_printing(), ", answer)", ", answer + 1)"), 1, "the answer is 20, not 19")]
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

/// Each lab either compares, or says why not and names a command that works for it.
#[test]
fn a_problem_that_cannot_be_compared_points_elsewhere() {
    let others = lab_catalog::LABS.iter().filter(|lab| !lab_engine::compare::is_possible(**lab));
    let others = Vec::from_iter(others);
    assert!(others.iter().any(|lab| lab.about().id() == "23288"));
    for lab in others {
        let (id, instead) = (lab.about().id(), if lab.draws() { "replay" } else { "judge" });
        for locale in ["en", "ko"] {
            let reply = Workbench::new().run(&["compare", id, "a.py", "--locale", locale]);
            assert_says(reply.expect(2).stderr, &format!("`gridlab {instead} {id}`"));
        }
    }
}

/// Three commands on two discs. The third's rotation leaves `2 0 5` and `4 0 8`.
const THREE: &str = "2 3 3\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n2 0 1\n";

#[test]
fn a_title_is_read_in_any_encoding_and_locale_whatever_odd_byte_is_near() {
    let bench = Workbench::new();
    let cat = "use std::io::Write;
        fn main() { std::io::stdout().write_all(&std::fs::read(\"boards\").unwrap()).unwrap() }";
    let run = bench.build("cat", cat);
    let cp949 = b"3\xB9\xF8\xC2\xB0 \xC8\xB8\xC0\xFC \xC8\xC4";
    for title in ["3번째 회전 후".as_bytes(), cp949, b"after rotate, t=3"] {
        for (odd, locale) in
            [(&b""[..], "en"), (b"\xFF\n", "ko"), (b"a\0\n", "en"), (b"\xB0\n", "ko")]
        {
            bench.write("boards", [odd, title, b"\r\n2 0 5\r\n4 0 7\r\n"].concat());
            let args = ["compare", "17822", "--run", &run, "--json", "--locale", locale];
            let report = bench.feed(&args, THREE).expect(1).json();
            let cells = json!([{"row": 2, "col": 3, "expected": 8, "actual": 7}]);
            assert_eq!(
                report["divergence"],
                json!({"round": 3, "phase": "rotate", "cells": cells})
            );
        }
    }
}

/// What a right program prints after the first rotation of [`CASE`], and after the erasing.
const BOARDS: &str = r#""1 2 4\n5 2 9\n\n1 0 4\n5 0 9\n\n""#;

#[rstest]
#[case::words_are_read_past("print", r#""visit\n".repeat(600_000)"#, 1, "divergence", None)]
#[case::rows("print", r#""7 7\n".repeat(600_000)"#, 2, "cut-short", Some(("stdout", 500_002)))]
#[case::bytes("eprint", r#"format!("{:1023}\n", "").repeat(25 << 10)"#, 2, "cut-short", Some(("stderr", 12_293)))]
fn reading_never_stops_in_silence(
    #[case] print: &str,
    #[case] flood: &str,
    #[case] status: i32,
    #[case] result: &str,
    #[case] stop: Option<(&str, usize)>,
) {
    let bench = Workbench::new();
    let last = r#""1 0 4\n0 9 6\n""#;
    let source = format!(r#"fn main() {{ {print}!("{{}}{{}}{{}}", {BOARDS}, {flood}, {last}) }}"#);
    let args = ["compare", "17822", "--run", &bench.build("flood", &source), "--time-limit", "60"];
    let report = bench.feed(&[&args[..], &["--json"]].concat(), CASE).expect(status).json();
    assert_eq!((&report["result"], &report["matched"]), (&json!(result), &json!(2)));
    let text = bench.feed(&args, CASE).stdout;
    assert!(!text.contains("Every board"), "{text}");
    if let Some((stream, line)) = stop {
        assert_eq!(report["stopped_at"][stream], line);
        assert_says(text, &format!("Reading stopped at line {line} of standard"));
    }
}

fn assert_boards_outlive_the_crash(file: &str, source: &str) {
    let bench = Workbench::new();
    bench.write(file, source.replace("BOARDS", BOARDS));
    let report = bench.feed(&["compare", "17822", file, "--json"], CASE).expect(1).json();
    assert_eq!(report["matched"], 2);
    assert_says(&report["trouble"], "It ended with");
}

#[test]
fn boards_left_in_a_buffer_by_a_crash_are_read() {
    let source = "use std::io::*; fn main() { let mut out = BufWriter::new(stdout());
        write!(out, BOARDS).unwrap(); std::process::exit(3) }";
    assert_boards_outlive_the_crash("a.rs", source);
}

#[rstest]
#[case::c(
    "a.c",
    "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(BOARDS); abort(); }"
)]
#[case::cpp(
    "a.cpp",
    "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << BOARDS; throw 1; }"
)]
#[case::python("a.py", "import os\nprint(BOARDS)\nos.abort()\n")]
#[case::node("a.js", "console.log(BOARDS); throw new Error();")]
#[case::java("Main.java", "package p; import java.io.*; public class Main { public static void main(String[] a) throws IOException {
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out)); out.write(BOARDS); out.write(a[0]); } }")]
#[case::java_printing("Main.java", "public class Main { public static void main(String[] a) {
    java.io.PrintWriter out = new java.io.PrintWriter(System.out); out.print(BOARDS); out.print(a[0]); } }")]
#[ignore = "needs GCC, Python, Node and a JDK"]
fn so_they_are_in_other_languages(#[case] file: &str, #[case] source: &str) {
    assert_boards_outlive_the_crash(file, source);
}
