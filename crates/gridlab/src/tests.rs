//! The report for kinds of problem that no lab in the catalog need be.

use std::convert::Infallible;

use lab_engine::judge::{self, Origin, Plan, Session};
use lab_engine::{Batch, Ending, Execution, Feed, Runner, Width};
use lab_host::{Build, Launch, Program};
use lab_kit::{Lab, Problem, Witness};

use crate::judge::judged::Judged;
use crate::judge::report::Report;
use crate::judge::trial::Trial;
use crate::toy::{ABOUT, SHAPES};

lab_kit::mistakes! {
    Silent "silent" wrong: "It prints nothing." right: "Print the answer."
}

/// A search with an answer of three lines, and nothing to draw.
static SEARCH: &dyn Problem = &Lab::new(ABOUT, SHAPES, |_, run| {
    run.witness(|| Witness::new(bilingual::text!("Take the second.", "두 번째를 고릅니다.")));
    Ok(if run.makes(Mistake::Silent) { "" } else { "a\nb\nc" }.into())
});

/// A program that always prints this.
struct Printing(&'static str);

impl Runner for Printing {
    type Error = Infallible;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, Infallible> {
        let ending = Ending::default();
        let execution = Execution { ending, stdout: self.0.into(), stderr: Vec::new() };
        let run = |at| (batch.digest)((batch.input)(at), execution.clone()).kept;
        Ok((0..batch.count).map(run).collect())
    }

    fn width(&self) -> Width {
        Width { jobs: 1, cores: 1 }
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    anstream::adapter::strip_str(str::from_utf8(&bytes).unwrap()).to_string()
}

#[test]
fn a_report_gives_the_wrong_line_and_a_best_choice_and_offers_no_empty_replay() {
    let build = Build { launch: Launch::default(), sanitized: None };
    let program = &Program {
        name: "a".into(),
        language: None,
        source: None,
        advice: vec![],
        build: Ok(build.clone()),
    };
    let limits = program.limits(&ABOUT);
    let given = vec![judge::Case { origin: Origin::Largest, input: SEARCH.case(1, 0) }];
    let plan = Plan { given, keep_whole: true, fixtures: Vec::new(), seed: 1, count: None };
    let session = Session::new(SEARCH, &Printing("a\nx\nc\n"), limits.time, &|_| ());
    let Ok(judgement) = judge::judge(&session, &plan);
    let report = Report {
        problem: SEARCH,
        program,
        limits,
        arguments: Vec::new(),
        seed: 1,
        is_one_input: true,
        trial: Ok(Trial::new(Judged::as_saved(program, &build, limits), judgement)),
        saved: Some("a.in".into()),
        case: Some("a.in".into()),
    };
    let text = written(|out| report.write(out));
    let help = "on line 2.\n  Expected  b\n  Actual    x\n\nA best choice\nTake the second.\n";
    assert!(text.contains(help), "{text}");
    assert!(text.ends_with("gridlab judge toy --only a.in\n"), "{text}");
}
