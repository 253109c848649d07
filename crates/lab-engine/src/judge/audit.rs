//! Runs a build that checks itself, such as a sanitizer's, where it is likeliest to object.
//!
//! A program with a bad access can be right on hundreds of cases and wrong on one, or only on the
//! judge.

use std::time::Duration;

use itertools::{Itertools, chain};
use lab_kit::Input;

use super::session::Process;
use super::{Judgement, Plan, Session, Stage, Verdict};
use crate::{Digest, Execution, Runner};

/// How long the runs of an accepted program may take together.
const SWEEP: Duration = Duration::from_secs(1);

/// The first input on which `objection` finds something in a run of the session's program, with
/// what it found. `judgement` is that of the plain build.
pub fn audit<R: Runner, T: Send>(
    session: &Session<R>,
    plan: &Plan,
    judgement: &Judgement,
    objection: impl Fn(&Execution) -> Option<T> + Sync,
) -> Result<Option<(Input, T)>, R::Error> {
    let inputs = inputs(session, plan, judgement);
    let until = session.spent() + SWEEP;
    let digest = |input, execution| {
        let kept = objection(&execution).map(|found| (input, found));
        Digest { wants_more: kept.is_none() && session.spent() < until, kept }
    };
    session.begin(Stage::Auditing, None);
    let found = session.run(
        Process::Fresh,
        inputs.len(),
        session.time_limit,
        |at| inputs[at].clone(),
        digest,
    )?;
    Ok(found.into_iter().flatten().next())
}

/// The counterexample, or for an accepted program the fixtures and some cases of every size.
fn inputs<R: Runner>(session: &Session<R>, plan: &Plan, judgement: &Judgement) -> Vec<Input> {
    let problem = session.problem;
    match judgement.rejection.as_ref().map(|rejection| &rejection.attempt) {
        Some(attempt) if matches!(attempt.verdict, Verdict::Mle | Verdict::Ole) => Vec::new(),
        Some(attempt) => vec![attempt.input.clone()],
        None if plan.keep_whole => plan.given.iter().map(|case| case.input.clone()).collect(),
        None => {
            // Arrays that are one too short show only on the largest input, so that comes early.
            let mut fixtures = plan.small_fixtures(session);
            let first = fixtures.by_ref().take(4).collect_vec();
            let generated = (0..64).map(|index| problem.case(plan.seed, index * 7));
            chain!(first, problem.generate("max", plan.seed), fixtures, generated).collect()
        }
    }
}
