//! The user's own cases, however they are named and typed.

use rstest::rstest;
use serde_json::json;

use crate::workbench::{GRIDLAB, Reply, Workbench, assert_says};

/// An input of 17822 whose answer is 19.
const CASE: &str = "2 3 2\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n";

/// Judges a right program.
fn judge(bench: &Workbench, more: &[&str]) -> Reply {
    let right = format!("\"{}\" solve 17822", GRIDLAB.replace('\\', "/"));
    bench
        .run(&[&["judge", "17822", "--run", &right, "--time-limit", "60", "--json"], more].concat())
}

/// How many cases the folder `t` adds, and what is said of it.
fn added(bench: &Workbench) -> (u64, String) {
    let [with, without] = [&["--count", "0", "--tests", "t"][..], &["--count", "0"]]
        .map(|flags| judge(bench, flags).expect(0));
    let cases = |reply: &Reply| reply.json()["cases"].as_u64().unwrap();
    (cases(&with) - cases(&without), with.stderr)
}

#[test]
fn every_case_is_run_and_every_other_file_named_but_for_litter() {
    let bench = Workbench::new();
    for input in ["a.in", "B.IN", "c.in.txt", "input1.txt", "in2", "input/3.txt"] {
        bench.write(&format!("t/{input}"), CASE);
    }
    for answer in ["b.ans", "output1.txt", "output/3.txt", "lone.out", "notes.md", "old/d.in"] {
        bench.write(&format!("t/{answer}"), "19\r\n");
    }
    for litter in ["._a.in", ".DS_Store", "input/Thumbs.db", "__MACOSX/._a.in"] {
        bench.write(&format!("t/{litter}"), b"\0\x05\x16\x07");
    }
    let (cases, said) = added(&bench);
    assert_eq!((cases, said.lines().count()), (6, 1), "{said}");
    assert!(said.ends_with(": lone.out, notes.md, old\n"), "{said}");
}

#[rstest]
#[case("B.IN", "B.OUT")]
#[case("input1.txt", "output1.txt")]
#[case("in/1.txt", "out/1.txt")]
fn a_wrong_answer_is_refused_under_any_name(#[case] input: &str, #[case] answer: &str) {
    let bench = Workbench::new();
    bench.write(&format!("t/{input}"), CASE).write(&format!("t/{answer}"), "18\n");
    assert_says(judge(&bench, &["--tests", "t"]).expect(2).stderr, "says \"18\"");
}

#[test]
fn a_compiled_program_is_no_answer() {
    let (cases, said) =
        added(Workbench::new().write("t/a.in", CASE).write("t/a.out", b"\x7FELF\x02\0\0"));
    assert_eq!(cases, 1);
    assert_says(said, "a.out is not text");
}

#[test]
fn a_sample_in_the_exams_form_is_its_cases() {
    let bench = Workbench::new();
    bench.write("t/sample_input.txt", format!("2\n{CASE}{CASE}"));
    assert_eq!(added(bench.write("t/sample_output.txt", "#1 19\n#2 19\n")), (2, String::new()));
    bench.write("t/sample_output.txt", "#1 19\n#2 18\n");
    assert_says(judge(&bench, &["--tests", "t"]).expect(2).stderr, "line 2 of");
}

#[test]
fn cph_files_are_read_if_they_are_for_this_problem() {
    let saved = |url: &str, input: &str| {
        let tests = [(input, "19"), (input, ""), ("", "")];
        let tests = tests.map(|(input, output)| json!({"id": 1, "input": input, "output": output}));
        json!({"url": url, "tests": tests}).to_string()
    };
    let bench = Workbench::new();
    bench.write("t/.cph/.a.cpp_0f.prob", saved("https://www.acmicpc.net/problem/17822", CASE));
    bench.write("t/.cph/b.py_1e.prob", saved("c:\\b.py", CASE));
    bench.write("t/.cph/c.py_2d.prob", saved("c:\\c.py", "1 2"));
    bench.write("t/.cph/d.py_3c.prob", saved("https://www.acmicpc.net/problem/1000", CASE));
    let (cases, said) = added(&bench);
    assert_eq!((cases, said.matches(".prob").count()), (4, 2), "{said}");
}

#[test]
fn a_case_pasted_with_text_after_it_is_run_with_a_warning() {
    let bench = Workbench::new();
    let reply =
        judge(bench.write("a.in", format!("{CASE}\n답: 19\n")), &["--only", "a.in"]).expect(0);
    assert_eq!(reply.json()["cases"], 1);
    assert_eq!(reply.stderr, "warning: a.in, line 7: extra text after the case, ignored\n");
}

#[rstest]
#[case::ragged("2 3 2\n1 2 4 2\n9 5\n2 0 1\n2 0 2\n", "a.in, line 2 has 4 numbers and not 3.")]
#[case::one_line(&CASE.replace('\n', " "), "a.in, line 1 has 15 numbers and not 3.")]
fn an_odd_layout_earns_one_warning_wherever_a_case_is_read(
    #[case] input: &str,
    #[case] warning: &str,
) {
    let bench = Workbench::new();
    bench.write("t/a.in", input);
    let read =
        ["validate", "solve", "replay"].map(|command| bench.run(&[command, "17822", "t/a.in"]));
    let judged =
        [&["--only", "t/a.in"][..], &["--count", "0", "--tests", "t"]].map(|it| judge(&bench, it));
    for reply in read.into_iter().chain(judged) {
        let said = reply.expect(0).stderr;
        assert_eq!(said.lines().count(), 1, "{said}");
        assert_says(said, warning);
    }
}
