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
