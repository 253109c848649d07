//! A screened run prints what a fresh one prints and ends as it ends, whatever the run before did.
//!
//! This has a `main` of its own, because a warden is a copy of the running executable.

mod java;
mod node;
mod python;

use std::fs;
use std::time::Duration;

use lab_engine::{Batch, Digest, Execution, Runner};
use lab_host::{Language, Limits, Pool, Program, Subject};
use libtest_mimic::{Arguments, Trial};

/// Each program reads one of these.
const INPUTS: [&str; 3] = ["0\n", "1\n", "2\n"];
/// Enough for the workers to be given up if they cannot vouch for even one of the inputs.
const ROUNDS: usize = 8;
const LIMITS: Limits =
    Limits { time: Duration::from_secs(4), memory_bytes: 400 << 20, output_bytes: 1 << 20 };

/// A name, what each input makes a fresh process print, and the program. A `!` follows the output of
/// a run that ends badly. A name ends in `.mjs` for a module, and in `input.txt` to get that file.
type Row = (&'static str, [&'static str; 3], &'static str);

fn main() {
    if let Some(served) = lab_host::serve_if_warden() {
        return served.unwrap();
    }
    let tables = [
        (Language::Python, python::WARM, python::FRESH),
        (Language::Python, python::WARM_IN_CPYTHON, &[]),
        (Language::Pypy, python::WARM, python::FRESH),
        (Language::Pypy, &[], python::FRESH_IN_PYPY),
        (Language::Java, java::WARM, java::FRESH),
        (Language::Node, node::WARM, node::FRESH),
    ];
    let mut trials = Vec::new();
    for (language, warm, fresh) in tables {
        for (claim, rows, stays_warm) in [("stays_warm", warm, true), ("falls_back", fresh, false)]
        {
            trials.extend(rows.iter().map(|row| {
                let name = format!("{}::{claim}_with::{}", language.name().to_lowercase(), row.0);
                let test = move || {
                    assert_eq!(agrees_with_fresh_runs(language, row), stays_warm);
                    Ok(())
                };
                // They need a JDK, Python, PyPy and Node.
                Trial::test(name, test).with_ignored_flag(true)
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// Checks every run, and tells whether the workers are still in use at the end.
fn agrees_with_fresh_runs(language: Language, &(name, wanted, source): &Row) -> bool {
    let (folder, pool) = (tempfile::tempdir().unwrap(), Pool::new().unwrap());
    let file = folder.path().join(name);
    let source = if language == Language::Java { java::in_full(source) } else { source.into() };
    fs::write(&file, source).unwrap();
    let program = Program::from_file(&file, Some(language), &pool, false).unwrap();
    let mut launch =
        program.build.ok().expect("it compiles").launch.env([("PYTHONUNBUFFERED", "")]);
    if name.ends_with("input.txt") {
        launch = launch.input_in("input.txt").unwrap().output_in("output.txt").unwrap();
    }
    let subject = Subject { pool: &pool, launch: &launch, limits: LIMITS, jobs: Some(1) };
    let run = |screens| {
        let batch = Batch {
            count: INPUTS.len(),
            time: LIMITS.time,
            screens,
            input: &|index| INPUTS[index].to_owned(),
            digest: &|_, execution| Digest { kept: execution, wants_more: true },
        };
        subject.run(&batch).unwrap()
    };

    let fresh = run(false);
    assert_eq!(Vec::from_iter(fresh.iter().map(summary)), wanted, "{fresh:?}");
    for _ in (0..ROUNDS).take_while(|_| subject.is_screening()) {
        for (screened, fresh) in run(true).iter().zip(&fresh) {
            let said = String::from_utf8_lossy(&screened.stderr);
            assert_eq!(summary(screened), summary(fresh), "{said}");
            assert_eq!(screened.ending.excess, fresh.ending.excess);
            assert_eq!(screened.ending.exit, fresh.ending.exit);
        }
    }
    let is_warm = subject.is_screening();
    subject.stop_screening();
    assert!(!subject.is_screening());
    is_warm
}

fn summary(execution: &Execution) -> String {
    let printed = String::from_utf8_lossy(&execution.stdout);
    let words = Vec::from_iter(printed.split_whitespace().take(9)).join(" ");
    words + if execution.succeeded() { "" } else { "!" }
}
