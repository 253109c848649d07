//! A failed run as it is shown, to a person and in JSON. It needs no lab.

use std::io::{self, Write};

use bilingual::{Phrase, Text, phrase, text};
use lab_engine::Execution;
use lab_engine::judge::{Attempt, Verdict};
use lab_host::{Limits, Program};
use serde_json::{Value, json};
use user_files::text::escape;

use super::difference::Difference;
use super::sections::section;
use crate::output::{self, aligned, paragraph};
use crate::words;

const EXPECTED: Phrase = phrase!("Expected", "정답");
const ACTUAL: Phrase = phrase!("Actual", "내 출력");
/// In an answer of no more lines, a difference is seen at a glance.
const SHORT_ANSWER: usize = 2;
/// More than this on standard error, from a run that was stopped, is debugging prints.
const FLOOD: usize = 64 << 10;
/// How Python, Java, Node and Rust begin or continue the report of an error that ended a thread.
const TRACEBACKS: [&str; 5] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "\n\tat ",
    "\n    at ",
    " panicked at ",
];

pub struct Counterexample<'a> {
    pub input: &'a str,
    pub expected: &'a str,
    pub execution: &'a Execution,
    pub verdict: Verdict,
}

impl<'a> Counterexample<'a> {
    pub fn of(Attempt { input, expected, execution, verdict, .. }: &'a Attempt) -> Self {
        Counterexample { input: input.text(), expected, execution, verdict: *verdict }
    }

    pub fn write(&self, out: &mut dyn Write, program: &Program, limits: Limits) -> io::Result<()> {
        let Execution { ending, stdout, stderr } = self.execution;
        let actual = escape(stdout).replace("\\r\n", "\n");
        let is_wrong_answer = self.verdict == Verdict::Wa;
        section(out, phrase!("Input", "반례"), self.input)?;
        section(out, EXPECTED, self.expected)?;
        if is_wrong_answer || !stdout.is_empty() {
            section(out, ACTUAL, &actual)?;
        }
        if is_wrong_answer {
            write_difference(out, self.expected, &actual)?;
        }
        if let Some(trouble) = words::trouble(*ending, limits).or_else(|| self.swallowed_error()) {
            writeln!(out, "\n{}", paragraph("", &trouble.to_string()))?;
        }
        if !stderr.trim_ascii().is_empty() && self.stderr_may_explain() {
            section(out, phrase!("Standard error", "표준 에러"), &program.readable(stderr))?;
        }
        Ok(())
    }

    pub fn json(&self, program: &Program) -> Value {
        let start = |bytes: &[u8]| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(64 << 10)]).into_owned()
        };
        json!({
            "input": self.input,
            "expected": self.expected,
            "actual": start(&self.execution.stdout),
            "stderr": start(program.readable(&self.execution.stderr).as_bytes()),
        })
    }

    /// Beside an answer, standard error mostly holds debugging prints, which explain nothing.
    fn stderr_may_explain(&self) -> bool {
        match self.verdict {
            Verdict::Wa => self.execution.stdout.trim_ascii().is_empty() || self.has_traceback(),
            Verdict::Tle | Verdict::Ole => self.execution.stderr.len() <= FLOOD,
            _ => true,
        }
    }

    fn has_traceback(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.execution.stderr);
        TRACEBACKS.iter().any(|mark| stderr.contains(mark))
    }

    fn swallowed_error(&self) -> Option<Text> {
        self.has_traceback().then(|| {
            text!(
                "It reported the error below, yet ended with exit status 0, as when an error is \
                 caught or ends only one thread. So this counts as a wrong answer.",
                "아래 오류가 발생했지만 종료 코드가 0이어서 오답으로 처리됩니다. 예외를 잡았거나 \
                 별도의 스레드에서 오류가 났을 때 이렇게 됩니다."
            )
        })
    }
}

/// Quotes the first wrong line of a long answer, which the excerpts above may have left out.
fn write_difference(out: &mut dyn Write, expected: &str, actual: &str) -> io::Result<()> {
    if expected.is_empty() {
        let silence = phrase!(
            "On this input, a right program prints nothing.",
            "이 입력에서는 아무것도 출력하지 않아야 합니다."
        );
        return writeln!(out, "\n{silence}");
    }
    let is_long = expected.lines().count() > SHORT_ANSWER && !actual.trim().is_empty();
    let Some(difference) = Difference::between(expected, actual).filter(|_| is_long) else {
        return Ok(());
    };
    writeln!(out, "\n{}", place(&difference))?;
    let lines = [difference.expected, difference.actual];
    for (label, line) in aligned([EXPECTED, ACTUAL]).iter().zip(lines) {
        writeln!(out, "  {label}  {}", output::excerpt(line.text))?;
    }
    Ok(())
}

fn place(Difference { expected, actual }: &Difference) -> Text {
    match (expected.number, actual.number) {
        (line, other) if line == other => {
            text!("The first difference is on line {line}.", "{line}번째 줄에서 처음 달라집니다.")
        }
        (line, yours) => text!(
            "The first difference is on line {line} of the answer, which is line {yours} of your output.",
            "정답의 {line}번째 줄, 내 출력의 {yours}번째 줄에서 처음 달라집니다."
        ),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::short("1\n2\n", "1\n3\n", "")]
    #[case::silent("1\n2\n3\n", "\n", "")]
    #[case::no_answer("", "0\n", "On this input, a right program prints nothing.")]
    #[case::cut_short(
        "1\n2\n3\n",
        "1\n2\n",
        "The first difference is on line 3.\n  Expected  3\n  Actual    (nothing)"
    )]
    #[case::spaced_out(
        "1\n2\n3\n",
        "1\n\n5\n\n3\n",
        "The first difference is on line 2 of the answer, which is line 3 of your output.\n  Expected  2\n  Actual    5"
    )]
    fn a_difference_is_pointed_at_where_that_helps(
        #[case] expected: &str,
        #[case] actual: &str,
        #[case] said: &str,
    ) {
        let mut out = anstream::StripStream::new(Vec::new());
        write_difference(&mut out, expected, actual).unwrap();
        assert_eq!(String::from_utf8(out.into_inner()).unwrap().trim(), said);
    }
}
