//! The promise of at most 1,000,000 fish, which only playing the rounds can check.
//! The fixture `largest-exactly-a-million` is its legal side.

use std::io::Write;
use std::process::{Command, Stdio};

use rstest::rstest;

const SEVEN_FISH: &str = "3 4 1\n3 2 8\n3 2 4\n1 1 1\n4 2 8\n2 4 1\n4 2 4\n4 3\n";

#[rstest]
#[case::in_the_last_round(26)]
#[case::long_before_counts_would_overflow(100)]
fn one_fish_too_many_is_refused(#[case] rounds: u32) {
    let text = format!("7 {rounds}\n{SEVEN_FISH}");
    assert_eq!(
        duplication_23290::PROBLEM.validate(&text).unwrap_err().to_string(),
        "line 1: S: round 26 leaves 1000001 fish, and the board may hold at most 1000000"
    );

    let mut solver = Command::new(env!("CARGO_BIN_EXE_duplication-23290"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    solver.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = solver.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "error: line 9: fish: expected at most 1000000, found 1000001\n"
    );
}
