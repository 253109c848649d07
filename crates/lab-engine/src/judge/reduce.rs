//! Makes a failure small, sparing with runs.

use std::mem::discriminant;

use itertools::Itertools;
use lab_kit::{Input, Mistakes, Trial};

use super::minimise::{effort, minimise};
use super::session::{Pace, Process};
use super::verdict::Behaviour;
use super::{Attempt, Diagnosis, Session, Stage, Verdict};
use crate::Runner;

/// The most runs of the program spent on shrinking.
const RUNS: usize = 2000;
/// The most [cost](Input::cost) spent on shrinking against the model: a few seconds.
const MODEL_WORK: u64 = 100_000_000;

/// A failure made small.
pub struct Reduced {
    /// From a fresh process.
    pub attempt: Attempt,
    /// The diagnosis, if it still holds.
    pub diagnosis: Option<Diagnosis>,
    /// Whether the budget ran out before the ideas did.
    pub stopped_short: bool,
}

/// The smallest failure like `first`. `None` if a warm worker has led it astray.
pub fn reduce<R: Runner>(
    session: &Session<R>,
    seed: u64,
    first: &Attempt,
    failing: &[Input],
    diagnosis: Option<Diagnosis>,
    pace: Pace,
) -> Result<Option<Reduced>, R::Error> {
    session.begin(Stage::Shrinking, None);
    let failing = failing.iter().sorted_by_key(|input| effort(input)).collect_vec();
    if let Some(mistakes) = diagnosis.as_ref().map(|it| it.mistakes) {
        let (input, stopped_short) = by_model(session, seed, first, &failing, mistakes);
        let attempt = confirm(session, first, &input)?;
        if Behaviour::predicted_by(&input.outcome(mistakes))
            .is_none_or(|predicted| predicted == attempt.behaviour())
        {
            let attempt = if first.fails_like(&attempt) { attempt } else { first.clone() };
            return Ok(Some(Reduced { attempt, diagnosis, stopped_short }));
        }
    }

    let (input, stopped_short) = by_program(session, seed, first, failing[0], pace)?;
    let attempt = confirm(session, first, &input)?;
    let attempt = match first.fails_like(&attempt) {
        true => attempt,
        // Time-outs are shrunk impatiently, so that is no fault of the worker's.
        false if session.runner.is_screening() && first.ended() => return Ok(None),
        false => first.clone(),
    };
    Ok(Some(Reduced { attempt, diagnosis: None, stopped_short }))
}

/// What a fresh process does on `input`, with the whole of its time.
fn confirm<R: Runner>(
    session: &Session<R>,
    first: &Attempt,
    input: &Input,
) -> Result<Attempt, R::Error> {
    match input.text() == first.input.text() {
        true => Ok(first.clone()),
        false => session.attempt(Process::Fresh, input, session.time_limit),
    }
}

/// Shrinks against the mistaken model, which costs no runs. Also says whether it stopped short.
fn by_model<R: Runner>(
    session: &Session<R>,
    seed: u64,
    first: &Attempt,
    failing: &[&Input],
    mistakes: Mistakes,
) -> (Input, bool) {
    let kind = discriminant(&first.behaviour());
    let fails = |input: &Input| {
        let (predicted, truth) = (input.outcome(mistakes), input.outcome(Mistakes::NONE));
        predicted != truth
            && Behaviour::predicted_by(&predicted).is_some_and(|it| discriminant(&it) == kind)
            && first.allows(input)
    };
    let mut work = 0;
    let trial = |input: &Input| {
        work += input.cost();
        match work {
            MODEL_WORK.. => Trial::OutOfBudget,
            _ if fails(input) => Trial::Fails,
            _ => Trial::Passes,
        }
    };
    let starts = failing.iter().copied().filter(|input| fails(input)).take(4).collect_vec();
    if starts.is_empty() {
        return (first.input.clone(), false);
    }
    (minimise(session.problem, seed, &starts, trial), work >= MODEL_WORK)
}

/// Shrinks by running the program. Also says whether it stopped short.
fn by_program<R: Runner>(
    session: &Session<R>,
    seed: u64,
    first: &Attempt,
    start: &Input,
    mut pace: Pace,
) -> Result<(Input, bool), R::Error> {
    // A large case may be slow and not stuck, which only the real limit tells.
    let is_slow = first.verdict == Verdict::Tle && !session.is_small(&first.input);
    if is_slow || first.verdict == Verdict::Mle {
        pace.patience = session.time_limit;
    }
    // A worker's time and memory are not the program's.
    let process = if pace.patience == session.time_limit && !first.ended() {
        Process::Fresh
    } else {
        Process::Warm
    };
    if first.verdict == Verdict::Tle {
        pace.deadline = pace.deadline.saturating_sub(session.time_limit);
    }
    let (mut runs, mut outcome) = (0, Ok(false));
    let best = minimise(session.problem, seed, &[start], |input| {
        if runs >= RUNS || session.time_left(pace) <= pace.patience {
            outcome = Ok(true);
            return Trial::OutOfBudget;
        }
        runs += 1;
        match session.attempt(process, input, pace.patience) {
            Ok(attempt) if first.fails_like(&attempt) => Trial::Fails,
            Ok(_) => Trial::Passes,
            Err(error) => {
                outcome = Err(error);
                Trial::OutOfBudget
            }
        }
    });
    Ok((best, outcome?))
}
