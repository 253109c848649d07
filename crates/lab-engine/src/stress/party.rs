//! One of the three programs, and how far a run of it is believed.

use std::time::Duration;

use itertools::Itertools;

use super::Halt;
use crate::{Batch, Digest, Excess, Execution, Feed, Runner};

/// A program with its time limit.
pub struct Party<'a, R> {
    runner: &'a R,
    time_limit: Duration,
    /// False once its worker has differed from a fresh process.
    may_screen: bool,
    /// What its runs have been charged.
    pub(super) spent: Duration,
}

/// A run, and what was made of it.
pub(super) struct Run {
    pub execution: Execution,
    pub is_fine: bool,
    /// Whether it may have been made in a warm worker. Never so for one that is not fine.
    pub is_screened: bool,
}

/// An input and its place in the batch.
struct Fed<'a>(usize, &'a str);

impl Feed for Fed<'_> {
    fn text(&self) -> &str {
        self.1
    }
}

impl<'a, R: Runner> Party<'a, R> {
    /// `time_limit` is for one run.
    pub fn new(runner: &'a R, time_limit: Duration) -> Party<'a, R> {
        Party { runner, time_limit, may_screen: true, spent: Duration::ZERO }
    }

    /// Runs `inputs` up to and including the first whose run is not fine.
    ///
    /// Only a fresh process can fail. A cold start or a busy neighbour can cause one time-out, so
    /// that must happen again, alone.
    pub(super) fn run(
        &mut self,
        inputs: &[&str],
        screens: bool,
        is_fine: impl Fn(usize, &Execution) -> bool + Sync,
    ) -> Result<Vec<Run>, Halt<R::Error>> {
        let mut runs: Vec<Run> = Vec::new();
        while runs.len() < inputs.len() && runs.last().is_none_or(|run| run.is_fine) {
            runs.extend(self.batch(inputs, runs.len(), screens, &is_fine)?);
            let at = runs.len() - 1;
            let Run { execution, is_fine: false, is_screened } = &runs[at] else { continue };
            let was_screened = *is_screened;
            if was_screened {
                runs[at] = self.alone(inputs, at, &is_fine)?;
            } else if !timed_out(execution) {
                break;
            }
            if timed_out(&runs[at].execution) {
                runs[at] = self.alone(inputs, at, &is_fine)?;
            }
            if was_screened && runs[at].is_fine {
                return Err(self.distrust());
            }
        }
        Ok(runs)
    }

    /// Gives up on the worker.
    pub(super) fn distrust(&mut self) -> Halt<R::Error> {
        self.may_screen = false;
        self.runner.stop_screening();
        Halt::Misled
    }

    fn alone(
        &mut self,
        inputs: &[&str],
        at: usize,
        is_fine: &(impl Fn(usize, &Execution) -> bool + Sync),
    ) -> Result<Run, Halt<R::Error>> {
        let mut runs = self.batch(&inputs[..=at], at, false, is_fine)?;
        Ok(runs.pop().expect("a runner runs at least one"))
    }

    fn batch(
        &mut self,
        inputs: &[&str],
        start: usize,
        screens: bool,
        is_fine: &(impl Fn(usize, &Execution) -> bool + Sync),
    ) -> Result<Vec<Run>, Halt<R::Error>> {
        let is_screened = screens && self.may_screen && self.runner.is_screening();
        let runs = self.runner.run(&Batch {
            count: inputs.len() - start,
            time: self.time_limit,
            screens: is_screened,
            input: &|index| Fed(start + index, inputs[start + index]),
            digest: &|Fed(at, _), mut execution| {
                let is_fine = is_fine(at, &execution);
                if is_fine {
                    execution.stderr = Vec::new();
                }
                Digest { kept: Run { execution, is_fine, is_screened }, wants_more: is_fine }
            },
        });
        // What ran beside a failure is left out, so that the number of jobs changes nothing.
        let runs = runs.map_err(Halt::Machine)?.into_iter();
        let runs = runs.take_while_inclusive(|run| run.is_fine).collect_vec();
        self.spent += runs.iter().map(|run| run.execution.ending.elapsed).sum();
        Ok(runs)
    }
}

fn timed_out(execution: &Execution) -> bool {
    execution.ending.excess == Some(Excess::Time)
}
