//! Makes a failure small, sparing with runs.

use std::mem::discriminant;

use itertools::Itertools;
use lab_kit::{Input, Mistakes, Trial};

use super::session::Pace;
use super::verdict::Behaviour;
use super::{Attempt, Diagnosis, Session, Stage, Verdict};
use crate::Runner;

/// The most runs of the program spent on shrinking.
const RUNS: usize = 2000;
/// Generated cases to look through for a smaller start.
const HUNT: u64 = 2048;
/// A failure with no more numbers than this needs no better start.
const READABLE: usize = 30;

/// The smallest failure like `first`, and the diagnosis if it still holds.
pub fn reduce<R: Runner>(
    session: &Session<R>,
    seed: u64,
    first: Attempt,
    failing: Vec<Input>,
    diagnosis: Option<Diagnosis>,
    mut pace: Pace,
) -> Result<(Attempt, Option<Diagnosis>), R::Error> {
    session.begin(Stage::Shrinking, None);
    let failing = failing.into_iter().sorted_by_key(|input| input.text().len()).collect_vec();
    if let Some(mistakes) = diagnosis.as_ref().map(|it| it.mistakes) {
        let Some(input) = by_model(session, &first, &failing, mistakes, pace) else {
            return Ok((first, diagnosis));
        };
        let predicted = Behaviour::predicted_by(&input.outcome(mistakes));
        let attempt = session.attempt(&input, session.time_limit)?;
        if Some(attempt.behaviour()) == predicted {
            return Ok((if first.fails_like(&attempt) { attempt } else { first }, diagnosis));
        }
    }

    // A large case may be slow and not stuck, which only the real limit tells.
    let is_slow = first.verdict == Verdict::Tle && !session.is_small(&first.input);
    if is_slow || first.verdict == Verdict::Mle {
        pace.patience = session.time_limit;
    }
    let needs_confirming = first.verdict == Verdict::Tle && pace.patience < session.time_limit;
    if needs_confirming {
        pace.deadline = pace.deadline.saturating_sub(session.time_limit);
    }
    let mut reducer = Reducer { session, pace, best: first.clone(), runs: 0, trouble: None };
    reducer.run(seed, &failing[0]);
    let mut best = reducer.trouble.map_or(Ok(reducer.best), Err)?;
    if needs_confirming && best.input.text() != first.input.text() {
        best = session.attempt(&best.input, session.time_limit)?;
    }
    Ok((if first.fails_like(&best) { best } else { first }, None))
}

/// Shrinks against the mistaken model, which costs no runs. `None` if that finds nothing smaller.
fn by_model<R: Runner>(
    session: &Session<R>,
    first: &Attempt,
    failing: &[Input],
    mistakes: Mistakes,
    pace: Pace,
) -> Option<Input> {
    let kind = discriminant(&first.behaviour());
    let fails = |input: &Input| {
        let (predicted, truth) = (input.outcome(mistakes), input.outcome(Mistakes::NONE));
        predicted != truth
            && Behaviour::predicted_by(&predicted).is_some_and(|it| discriminant(&it) == kind)
            && first.allows(input)
    };
    let trial = |input: &Input| match session.time_left(pace) > session.time_limit {
        false => Trial::OutOfBudget,
        true if fails(input) => Trial::Fails,
        true => Trial::Passes,
    };
    let starts = failing.iter().filter(|input| fails(input)).take(4);
    let shrunk = starts.map(|start| lab_kit::shrink(session.problem, start.clone(), trial));
    let size = |input: &Input| (input.numbers(), input.text().len());
    shrunk.min_by_key(size).filter(|input| size(input) < size(&first.input))
}

struct Reducer<'a, R: Runner> {
    session: &'a Session<'a, R>,
    pace: Pace,
    best: Attempt,
    runs: usize,
    trouble: Option<R::Error>,
}

impl<R: Runner> Reducer<'_, R> {
    fn run(&mut self, seed: u64, smallest_seen: &Input) {
        if smallest_seen.numbers() < self.best.input.numbers() {
            self.trial(smallest_seen);
        }
        // Shrinking a large case stalls, so first spend a third of the budget on finding a smaller.
        let until = self.session.now() + self.session.time_left(self.pace) / 3;
        for index in 0..HUNT {
            let size = self.best.input.numbers();
            if size <= READABLE || self.runs > RUNS / 3 || self.session.now() > until {
                break;
            }
            let input = self.session.problem.case(seed.wrapping_add(1), index);
            if input.numbers() * 3 <= size * 2 && self.trial(&input) == Trial::OutOfBudget {
                break;
            }
        }
        lab_kit::shrink(self.session.problem, self.best.input.clone(), |input| self.trial(input));
    }

    fn trial(&mut self, input: &Input) -> Trial {
        if self.runs >= RUNS
            || self.trouble.is_some()
            || self.session.time_left(self.pace) <= self.pace.patience
        {
            return Trial::OutOfBudget;
        }
        self.runs += 1;
        match self.session.attempt(input, self.pace.patience) {
            Ok(attempt) if self.best.fails_like(&attempt) => {
                self.best = attempt;
                Trial::Fails
            }
            Ok(_) => Trial::Passes,
            Err(error) => {
                self.trouble = Some(error);
                Trial::OutOfBudget
            }
        }
    }
}
