//! `judge` on programs that need only Rust.

use rstest::rstest;
use serde_json::json;

use crate::programs::{RUST, edit};
use crate::workbench::{GRIDLAB, Reply, Workbench, assert_says};

/// A `--run` command that makes these mistakes.
fn mistaken(id: &str, mistakes: &str) -> String {
    format!(
        "'{GRIDLAB}' solve {id}{}",
        mistakes.split_whitespace().map(|it| format!(" --mistake {it}")).collect::<String>()
    )
}

#[test]
fn a_right_program_that_uses_grid_core_is_accepted() {
    let report = Workbench::new().judge("풀이 1.rs", RUST, &[]);
    assert_eq!(
        (&report["verdict"], &report["counterexample"], &report["diagnosis"]),
        (&json!("AC"), &json!(null), &json!([]))
    );
    assert_eq!((&report["problem"], &report["generated"]), (&json!("17822"), &json!(10)));
}

#[test]
fn acceptance_reports_the_limits_and_claims_no_proof() {
    let reply = Workbench::new()
        .run(&["judge", "17822", "--run", &mistaken("17822", ""), "--count", "5"])
        .expect(0);
    for words in ["5 of them generated", "(limit 1 s)", "(limit 512 MB)", "not proof"] {
        assert_says(&reply.stdout, words);
    }
}

#[rstest]
#[case::english("en", ["WA wrong answer", "Mistake: powers", "Every multiple of x turns"], "Ran 1 case.")]
#[case::korean("ko", ["WA 틀렸습니다", "실수: powers", "배수"], "케이스 1개를 실행했습니다.")]
fn a_rejection_names_the_mistake_and_its_commands_work(
    #[case] locale: &str,
    #[case] said: [&str; 3],
    #[case] said_again: &str,
) {
    let (bench, program) = (Workbench::new(), mistaken("17822", "powers"));
    let args = ["judge", "17822", "--run", &program, "--save", "my cases", "--locale", locale];
    bench.write("my cases/case-1.in", "mine");
    let text = bench.run(&args).expect(1).stdout;
    for words in said {
        assert_says(&text, words);
    }
    assert_eq!(bench.read("my cases/case-1.in"), "mine");
    assert_says(&text, &bench.read("my cases/case-2.in"));

    let run = |command: &str| {
        let start = |line: &str| line.find(&format!("  gridlab {command} "));
        let line = text.lines().find_map(|line| Some(&line[start(line)?..])).unwrap();
        let words = shlex::split(&line.replace('\\', "/")).unwrap();
        bench.run(&words[1..].iter().map(String::as_str).collect::<Vec<_>>())
    };
    assert_says(run("judge").expect(1).stdout, said_again);
    assert_says(run("replay").expect(0).stdout, "powers");
    // It ran the program, which prints no board.
    assert!(!run("compare").expect(2).stdout.is_empty());
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let bench = Workbench::new();
    let [one, many] = ["1", "7"].map(|jobs| {
        let run = mistaken("20057", "single-precision");
        bench
            .run(&["judge", "20057", "--run", &run, "--count", "40", "--jobs", jobs, "--json"])
            .expect(1)
            .json()
    });
    assert_eq!(one["diagnosis"], json!(["single-precision"]));
    for field in ["verdict", "cases", "diagnosis", "saved"] {
        assert_eq!(one[field], many[field]);
    }
}

#[test]
fn a_failure_on_an_open_question_is_wrong_with_a_note() {
    let run = mistaken("20058", "single-cells-ignored");
    let report = Workbench::new()
        .run(&["judge", "20058", "--run", &run, "--count", "20", "--time-limit", "10", "--json"])
        .expect(1)
        .json();
    assert_eq!(
        (&report["verdict"], &report["diagnosis"]),
        (&json!("WA"), &json!(["single-cells-ignored"]))
    );
    assert_says(&report["notes"], "may not test");
}

#[rstest]
#[case::fine("2 2 1\r\n1 2\r\n3 4\r\n2 0 1", "10\r\n", 0, "Passed")]
#[case::wrong_answer("2 2 1\n1 2\n3 4\n2 0 1\n", "11\n", 2, "says \"11\", but the answer")]
#[case::illegal("2 2 1\n1 2\n3 0\n2 0 1\n", "10\n", 2, "sample-1.in, line 3")]
fn the_users_own_cases_are_checked_and_run(
    #[case] input: &str,
    #[case] output: &str,
    #[case] status: i32,
    #[case] words: &str,
) {
    let bench = Workbench::new();
    bench.write("test/sample-1.in", input).write("test/sample-1.out", output);
    let reply = bench
        .run(&[
            "judge",
            "17822",
            "--run",
            &mistaken("17822", ""),
            "--count",
            "0",
            "--tests",
            "test",
        ])
        .expect(status);
    assert_says(reply.stdout + &reply.stderr, words);
}

#[test]
fn a_crash_shows_its_message_under_the_users_file_name() {
    let report =
        Workbench::new().judge("mine.rs", edit(RUST, "if count == 0 {", "if count < 0 {"), &[]);
    assert_eq!(
        (&report["verdict"], &report["diagnosis"]),
        (&json!("RE"), &json!(["mean-of-nothing"]))
    );
    let line = RUST.lines().position(|line| line.contains("(sum / count)")).unwrap() + 1;
    assert_says(&report["counterexample"]["stderr"], &format!("panicked at mine.rs:{line}:"));
}

#[rstest]
#[case("fn main() { let x: i32 = \"\"; }", "mismatched types")]
#[case("use itertools::Itertools; fn main() {}", "needs the crate `itertools`")]
fn a_compile_error_is_a_verdict(#[case] source: &str, #[case] words: &str) {
    let report = Workbench::new().judge("a.rs", source, &[]);
    assert_eq!((&report["verdict"], &report["counterexample"]), (&json!("CE"), &json!(null)));
    assert_says(&report, words);
}

#[rstest]
#[case("a.cpp", "C++ needs g++")]
#[case("a.java", "Java needs javac")]
#[case("a.py", "Python needs python3 or python or py")]
fn a_missing_compiler_is_named(#[case] file: &str, #[case] message: &str) {
    let bench = Workbench::new();
    let output =
        bench.write(file, "").command(&["judge", "17822", file]).env("PATH", "").output().unwrap();
    assert_says(Reply::from(output).expect(2).stderr, message);
}
