//! Runs the sanitizer build of a C or C++ program, to name the line of a bad access.
//!
//! Such a program can be right on hundreds of cases and wrong on one, or only on the judge.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::chain;
use lab_kit::Input;
use regex_lite::Regex;
use serde::Serialize;

use super::{Judgement, Plan, Session, Verdict, cases};
use crate::process::{Launch, Limits, Pool};
use crate::text;

#[derive(Serialize)]
pub struct Finding {
    /// In the user's file, from 1.
    pub line: usize,
    pub message: String,
    pub input: String,
}

/// The checks make a program several times slower and larger.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(3), memory_bytes: 4 << 30, output_bytes: 1 << 20 };
/// How long to go on starting runs of an accepted program.
const SWEEP: Duration = Duration::from_millis(500);

/// Tries the counterexample, or for an accepted program the fixtures and some cases of every size.
pub fn check(
    session: &Session,
    plan: &Plan,
    judgement: &Judgement,
    pool: &Pool,
    sanitized: &Launch,
) -> Result<Option<Finding>> {
    let problem = session.problem;
    let inputs: Vec<Input> = match &judgement.rejection {
        Some(rejection) if matches!(rejection.attempt.verdict, Verdict::Mle | Verdict::Ole) => {
            Vec::new()
        }
        Some(rejection) => vec![rejection.attempt.input.clone()],
        None if plan.keep_whole => plan.given.iter().map(|case| case.input.clone()).collect(),
        None => {
            // Arrays that are one too short show only on the largest input, so that comes early.
            let (small, _) = cases::fixtures(problem)?;
            let (first, rest) = small.split_at(small.len().min(4));
            let stored = |cases: &[cases::Case]| {
                cases.iter().map(|case| case.input.clone()).collect::<Vec<_>>()
            };
            let generated = (0..64).map(|index| problem.case(plan.seed, index * 7));
            chain!(stored(first), problem.generate("max", plan.seed), stored(rest), generated)
                .collect()
        }
    };
    let options = [
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ];
    let (launch, until) = (sanitized.clone().env(options), Instant::now() + SWEEP);
    session.announce("checking memory accesses", None);
    let findings = session.in_parallel(inputs.len(), |index| {
        let input = inputs[index].text();
        let finding = read_report(&text::escape(pool.run(&launch, LIMITS, input)?.stderr), input);
        session.progress.inc(1);
        let go_on = finding.is_none() && Instant::now() < until;
        Ok((finding, go_on))
    })?;
    Ok(findings.into_iter().flatten().next())
}

fn read_report(report: &str, input: &str) -> Option<Finding> {
    let find = |pattern| {
        Regex::new(pattern).expect("a valid pattern").captures(report).map(|it| it[1].to_string())
    };
    let message = find(r"runtime error: (.*)")
        .or_else(|| {
            find(r"(Assertion '.*' failed)").map(|it| format!("a container was misused: {it}"))
        })
        .or_else(|| find(r"ERROR: AddressSanitizer: ([\w-]+)"))?;
    // The first mention of the user's file is the fault itself, or the call that led to it.
    let line = find(r"\bMain\.c(?:pp)?:(\d+)")?.parse().ok()?;
    Some(Finding { line, message, input: input.into() })
}
