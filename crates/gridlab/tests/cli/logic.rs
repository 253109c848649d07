//! A program's logic, judged with its habits set aside.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::programs::{C, JAVA, JAVASCRIPT, edit, python};
use crate::workbench::{Workbench, assert_says};

const CASE: &str = "2 3 1\n1 2 4\n2 7 5\n2 0 1\n";

/// Passes the case that it has read to gridlab's own solver, whose path is given in bytes since
/// a spelt-out one would be made to lead nowhere.
fn rust(read: &str, print: &str) -> String {
    format!(
        r#"use std::io::{{Read, Write}};
use std::process::{{Command, Stdio}};
fn main() {{
    let mut case = String::new();
    {read}.read_to_string(&mut case).unwrap();
    let mut solver = Command::new(std::str::from_utf8(&{gridlab:?}).unwrap());
    let solver = solver.args(["solve", "17822"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let solver = solver.spawn().unwrap();
    solver.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
    let answer = String::from_utf8(solver.wait_with_output().unwrap().stdout).unwrap();
    {print}
}}
"#,
        gridlab = crate::workbench::GRIDLAB.as_bytes()
    )
}

fn c(opening: &str) -> String {
    edit(C, "int main(void) {", &format!("int main(void) {{ {opening}"))
}

fn java(opening: &str) -> String {
    edit(JAVA, "int[] head", &format!("{opening} int[] head"))
}

fn python_with(opening: &str) -> String {
    edit(&python(), "import sys", &format!("import os, sys\n{opening}"))
}

fn talkative(python: &str) -> String {
    edit(python, ", file=sys.stderr", "")
}

fn floored(python: &str) -> String {
    edit(python, "sum(left) /", "sum(left) //")
}

fn in_exam_form(python: &str) -> String {
    let labelled = edit(python, "    print(sum(", "    print(f'#{case}', sum(");
    edit(&labelled, "\nmain()", "\nfor case in range(1, int(input()) + 1):\n    main()")
}

#[track_caller]
fn assert_logic(report: &Value, [saved, logic]: [&str; 2], set_aside: &[&str]) {
    assert_eq!(report["verdict"], saved, "{report}");
    assert_eq!(report["logic"], json!({"verdict": logic, "set_aside": set_aside}), "{report}");
}

#[test]
fn a_file_and_a_print_are_set_aside_together_and_their_lines_named() {
    let read = r#"std::fs::File::open(format!("../{}.txt", "in")).unwrap()"#;
    let source = rust(read, "println!(\"{case}\");\nprint!(\"{answer}\");");
    let report = Workbench::new().judge("a.rs", source, &[]);
    assert_logic(&report, ["RE", "AC"], &["debug-output", "local-file"]);
    assert_says(&report["notes"][0], "line 5: std::fs::File::open(format!(\\\"../{}.txt");
    assert!(report["notes"][1].as_str().unwrap().ends_with(":\n  line 11: println!(\"{case}\");"));
}

#[test]
fn a_command_gets_its_case_in_gridlabs_folder_and_not_the_users() {
    let bench = Workbench::new();
    let source = rust(r#"std::fs::File::open("input.txt").unwrap()"#, "print!(\"{answer}\");");
    let command = bench.write("input.txt", CASE).build("a", &source);
    let reply = bench.run(&["judge", "17822", "--run", &command, "--count", "3", "--json"]);
    assert_logic(&reply.expect(1).json(), ["WA", "AC"], &["local-file"]);
    assert_eq!(bench.read("input.txt"), CASE);
}

#[test]
fn the_users_own_files_are_neither_read_nor_written() {
    let bench = Workbench::new();
    bench.write("in.txt", CASE).write("out.txt", "mine");
    let [input, output] = ["in.txt", "out.txt"].map(|name| bench.folder().join(name));
    let read = format!("std::fs::File::open({input:?}).unwrap()");
    bench.write("a.rs", rust(&read, &format!("std::fs::write({output:?}, answer).unwrap();")));
    let report = bench.run(&["judge", "17822", "a.rs", "--only", "in.txt", "--json"]).json();
    assert_logic(&report, ["RE", "AC"], &["local-file"]);
    assert_eq!(bench.read("out.txt"), "mine");
    assert_eq!(fs::read_dir(bench.folder()).unwrap().count(), 3);
}

#[rstest]
#[case::c("a.c", c(r#"freopen("C:\\Users\\나\\in.txt", "r", stdin);"#), "WA", 3)]
#[case::c_both(
    "a.c",
    c(r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#),
    "WA",
    3
)]
#[case::java(
    "a.java",
    java(r#"in = new BufferedReader(new FileReader("src/res/input.txt"));"#),
    "RE",
    9
)]
#[case::python("a.py", python_with("sys.stdin = open(os.path.dirname(__file__) + '/in')"), "RE", 4)]
#[case::python_output("a.py", python_with("sys.stdout = open('answer.txt', 'w')"), "WA", 4)]
#[case::node("a.js", edit(JAVASCRIPT, "/dev/stdin", "./예제.txt"), "RE", 1)]
#[ignore = "needs gcc, a JDK, Python and Node"]
fn a_local_file_is_set_aside_in_each_language(
    #[case] file: &str,
    #[case] source: String,
    #[case] verdict: &str,
    #[case] line: usize,
) {
    let report = Workbench::new().judge(file, source, &[]);
    assert_logic(&report, [verdict, "AC"], &["local-file"]);
    assert_says(&report["notes"], &format!("line {line}: "));
}

#[rstest]
#[case::cpp(
    "a.cpp",
    edit(C, "    int total = 0;", "    printf(\"%d\\n\", n);\n    int total = 0;"),
    21
)]
#[case::java("a.java", edit(JAVA, "// after each command", "System.out.println(sum);"), 28)]
#[case::python("a.py", talkative(&python()), 37)]
#[case::node("a.js", format!("{JAVASCRIPT}console.log(a);"), 14)]
#[ignore = "needs g++, a JDK, Python and Node"]
fn just_the_line_that_prints_too_much_is_named_in_each_language(
    #[case] file: &str,
    #[case] source: String,
    #[case] line: usize,
) {
    let report = Workbench::new().judge(file, &source, &[]);
    assert_logic(&report, ["WA", "AC"], &["debug-output"]);
    let quoted = format!(":\n  line {line}: {}", source.lines().nth(line - 1).unwrap().trim());
    assert!(report["notes"][0].as_str().unwrap().ends_with(&quoted), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_is_named_under_all_three_habits() {
    let source = floored(&talkative(&in_exam_form(&python_with("sys.stdin = open('input.txt')"))));
    let report = Workbench::new().judge("a.py", source, &[]);
    assert_logic(&report, ["RE", "WA"], &["debug-output", "local-file", "exam-form"]);
    assert_eq!(report["diagnosis"], json!(["floored-mean"]));
    assert_says(&report["notes"], "CodeTree's retelling");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_changes_nothing_is_not_blamed() {
    let guarded = python_with("if os.path.exists('input.txt'): sys.stdin = open('input.txt')");
    let report =
        Workbench::new().judge("a.py", edit(&guarded, "print(sum(", "print(1 + sum("), &[]);
    assert_eq!([&report["verdict"], &report["logic"]], [&json!("WA"), &Value::Null]);
    assert!(!report["notes"].to_string().contains("file"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn output_past_the_limit_is_set_aside_too() {
    let source = edit(&python(), "    print(sum(", "    print('-' * 1_100_000)\n    print(sum(");
    assert_logic(&Workbench::new().judge("a.py", source, &[]), ["OLE", "AC"], &["debug-output"]);
}

#[test]
#[ignore = "needs Python"]
fn the_exams_form_is_accepted_only_when_asked_for() {
    let judge = |more: &[&str]| Workbench::new().judge("a.py", in_exam_form(&python()), more);
    assert_logic(&judge(&[]), ["RE", "AC"], &["exam-form"]);
    let report = judge(&["--form", "exam"]);
    assert_eq!([&report["verdict"], &report["logic"]], [&json!("AC"), &Value::Null]);
}

#[test]
#[ignore = "needs gcc"]
fn state_that_is_kept_fails_on_two_cases_and_again_from_the_saved_file() {
    let solve =
        edit(&edit(C, "int main(void)", "int solve(int at)"), "int total", "static int total");
    let source = edit(&solve, "\"%d\\n\", total", "\"#%d %d\\n\", at, total")
        + "int main(void) { int all; scanf(\"%d\", &all); for (int at = 1; at <= all; at++) solve(at); }";
    let bench = Workbench::new();
    let report = bench.judge("a.c", source, &["--form", "exam"]);
    let (found, saved) = (&report["counterexample"], report["saved"].as_str().unwrap());
    assert_eq!(report["verdict"], "WA");
    assert_eq!(found["input"].as_str().unwrap().lines().count(), 1 + 2 * 4, "{found}");
    assert_says(&report["notes"], "Each of the 2 cases in this input passes alone");

    let again = bench.run(&["judge", "17822", "a.c", "--form", "exam", "--only", saved, "--json"]);
    assert_eq!(&again.expect(1).json()["counterexample"], found);
}

#[test]
fn a_traceback_behind_a_wrong_answer_is_shown() {
    let bench = Workbench::new();
    let source =
        "fn main() { let _ = std::thread::spawn(|| panic!(\"lost\")).join(); println!(\"0\"); }";
    bench.write("a.rs", source).write("a.in", CASE);
    let report = bench.run(&["judge", "17822", "a.rs", "--only", "a.in"]).expect(1).stdout;
    assert!(report.starts_with("WA") && report.contains("\nlost\n"), "{report}");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn python_that_is_only_slow_is_tried_with_pypy() {
    let wait = "if n == 50 and sys.implementation.name == 'cpython': __import__('time').sleep(99)";
    let source = edit(&python(), "    discs = [", &format!("    {wait}\n    discs = ["));
    let bench = Workbench::new();
    let largest = bench.run(&["gen", "17822", "--shape", "max"]).stdout;
    bench.write("a.py", source).write("a.in", largest);
    let arguments = ["judge", "17822", "a.py", "--only", "a.in", "--time-limit", "2", "--json"];
    let report = bench.run(&arguments).json();
    assert_eq!(report["verdict"], "TLE");
    assert_says(&report["notes"], "With PyPy, which the online judge also offers, it passes");
}
