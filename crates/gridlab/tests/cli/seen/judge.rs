//! Only the rows about time keep a tight limit, so that a busy machine cannot change the others.

use std::fs;

use rstest::rstest;

use super::Transcript;
use crate::programs::{C, JAVA, RUST, edit};
use crate::workbench::checkout;

#[rstest]
#[case::wrong("wa", "'actor say 20' --time-limit 60")]
#[case::silent("wa-silent", "actor --time-limit 60")]
#[case::chatty("wa-extra-output", "'actor say debug say 19' --time-limit 60")]
#[case::named("wa-named", "'gridlab solve 17822 --mistake floored-mean' --time-limit 5")]
#[case::crash("re", "'actor say 19 warn oops exit 3' --time-limit 60")]
#[case::stuck("tle", "'actor sleep 600' --time-limit 0.05")]
#[case::greedy("mle", "'actor eat' --time-limit 60 --memory-limit 64")]
#[case::flood("ole", "'actor flood' --time-limit 60")]
#[case::flood_of_prints("ole-stderr", "'actor flood-stderr' --time-limit 60")]
fn each_rejection_reads_as_pinned(#[case] name: &str, #[case] program: &str) {
    Transcript::new()
        .run_both(&format!("judge 17822 --only a.in --run {program}"))
        .pin(&format!("judge-{name}"));
}

#[test]
fn acceptance_reads_as_pinned() {
    Transcript::new()
        .run_both("judge 17822 --run 'gridlab solve 17822' --count 5 --time-limit 60")
        .file("a.rs", RUST)
        .run("judge 17822 a.rs --only a.in --time-limit 60")
        .pin("judge-ac");
}

#[test]
fn a_shrunk_and_saved_counterexample_reads_as_pinned() {
    Transcript::new()
        .file("mine/a.in", "2 3 2\n1 2 4\n2 77 5\n2 0 1\n2 0 2\n")
        .run_both("judge 17822 --run 'actor choke-on 77' --tests mine --save cases --time-limit 60")
        .pin("judge-wa-shrunk");
}

#[test]
fn a_slow_program_reads_as_pinned() {
    let largest = |extension| {
        fs::read_to_string(
            checkout().join("fixtures/discs-17822/largest").with_extension(extension),
        )
    };
    Transcript::new()
        .file("a.in", &largest("in").unwrap())
        .file("answer", &largest("out").unwrap())
        .run("judge 17822 --only a.in --run 'actor sleep 1.05 show answer' --lang python --time-limit 1")
        .pin("judge-tle-slow");
}

#[test]
fn an_open_question_reads_as_pinned() {
    Transcript::new()
        .file("a.in", "2 1\n0 0 0 0\n0 9 0 0\n0 0 0 0\n0 0 0 0\n0\n")
        .run("judge 20058 --only a.in --run 'actor say 8 say 5' --time-limit 60")
        .pin("judge-wa-open");
}

#[test]
fn a_local_file_reads_as_pinned() {
    Transcript::new()
        .file("a.rs", "fn main() {\n    let _ = std::fs::File::open(\"input.txt\");\n}\n")
        .run("judge 17822 a.rs --only a.in --time-limit 60")
        .pin("judge-local-file");
}

#[test]
fn a_compile_error_reads_as_pinned() {
    Transcript::new()
        .file("a.rs", "use itertools::Itertools; fn main() {}")
        .run_both("judge 17822 a.rs")
        .pin("judge-ce");
}

#[test]
fn refusals_read_as_pinned() {
    Transcript::new()
        .file("a.txt", "")
        .run("judge 17822 a.txt")
        .run("judge 17822 --run ''")
        .run("judge 17822 --run \"actor 'say\"")
        .run("judge 17822 --run 'actor < a.in'")
        .run("judge 17822 --run no-such-program")
        .run("judge 17822 --run a.txt")
        .run("judge 17822 a.txt --lang go")
        .pin("judge-refusals");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn advice_on_other_languages_reads_as_pinned() {
    let notes = |file: &str, source: String| {
        let transcript = Transcript::new().file(file, &source);
        let arguments = ["judge", "17822", file, "--only", "a.in", "--time-limit", "60", "--json"];
        format!("{:#}\n", transcript.bench.run(&arguments).json()["notes"])
    };
    let text = [
        notes("a.java", format!("package my.study;\n{}", edit(JAVA, "class Main", "class Discs"))),
        notes("a.java", edit(JAVA, "public class Main", "public class Spare {}\nclass Main")),
        notes("a.cpp", format!("consteval int f() {{ return 1; }}\n{C}")),
        notes("a.cpp", edit(C, "scanf(", "scanf_s(")),
        notes("a.cpp", format!("__int64 wide;\n{C}")),
        notes("a.cpp", format!("#include <conio.h>\n{C}")),
    ];
    Transcript { text: text.concat(), ..Transcript::new() }.pin("judge-advice");
}
