//! A program on trial, and the means to run it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;
use lab_kit::{Input, Problem};

use super::profile::Profile;
use super::{Attempt, Event, Stage};
use crate::{Batch, Digest, Execution, Runner};

/// A program on trial for a problem.
pub struct Session<'a, R> {
    pub(crate) problem: &'static dyn Problem,
    pub(super) profile: Profile,
    pub(crate) runner: &'a R,
    pub(crate) time_limit: Duration,
    listener: &'a (dyn Fn(Event) + Sync),
    spent_micros: AtomicU64,
}

/// What the search learned of the program's speed, and how long is left to explain a failure.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// How long a trivial case takes.
    pub startup: Duration,
    /// After this long on a small input, the program is presumed stuck.
    pub patience: Duration,
    /// In time [spent](Session::spent).
    pub deadline: Duration,
}

/// Where a run is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Process {
    /// In a process of its own, as on the judge. Only this decides anything.
    Fresh,
    /// In a warm worker, if the runner has one.
    Warm,
}

impl<'a, R: Runner> Session<'a, R> {
    /// `time_limit` is for one case. `listener` hears of progress, on whichever thread the runner
    /// works.
    pub fn new(
        problem: &'static dyn Problem,
        runner: &'a R,
        time_limit: Duration,
        listener: &'a (dyn Fn(Event) + Sync),
    ) -> Session<'a, R> {
        let (profile, spent_micros) = (Profile::of(problem), AtomicU64::new(0));
        Session { problem, profile, runner, time_limit, listener, spent_micros }
    }

    /// Whether a case is worth reading, and cheap to run in any language.
    pub fn is_small(&self, input: &Input) -> bool {
        self.profile.is_small(input)
    }

    pub(super) fn assess(&self, input: Input, execution: Execution) -> Attempt {
        Attempt::new(input, execution, self.profile)
    }

    pub(crate) fn begin(&self, stage: Stage, cases: Option<usize>) {
        (self.listener)(Event::Began(stage, cases));
    }

    /// The time charged to all runs so far. Every budget is in this and not by the clock, so a busy
    /// machine takes longer and finds the same.
    pub(super) fn spent(&self) -> Duration {
        Duration::from_micros(self.spent_micros.load(Relaxed))
    }

    pub(super) fn time_left(&self, pace: Pace) -> Duration {
        pace.deadline.saturating_sub(self.spent())
    }

    /// What the program does on one input, as on the judge.
    pub fn try_once(&self, input: &Input) -> Result<Attempt, R::Error> {
        self.attempt(Process::Fresh, input, self.time_limit)
    }

    /// One run, with no other beside it.
    pub(super) fn attempt(
        &self,
        process: Process,
        input: &Input,
        time: Duration,
    ) -> Result<Attempt, R::Error> {
        let mut attempts = self.attempts(process, &[input], time, |_| true)?;
        Ok(attempts.pop().expect("a runner runs at least one"))
    }

    /// A run on each input, up to and including the first after which no more are wanted.
    pub(super) fn attempts(
        &self,
        process: Process,
        inputs: &[&Input],
        time: Duration,
        wants_more: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Vec<Attempt>, R::Error> {
        let digest = |input, execution| {
            let attempt = self.assess(input, execution);
            let wants_more = wants_more(&attempt);
            Digest { kept: (attempt, wants_more), wants_more }
        };
        let runs = self.run(process, inputs.len(), time, |at| inputs[at].clone(), digest)?;
        Ok(runs.into_iter().take_while_inclusive(|run| run.1).map(|run| run.0).collect())
    }

    /// Gives up on warm workers unless they do on each input as a fresh process did.
    pub(super) fn vet_workers(&self, fresh: &[&Attempt]) -> Result<(), R::Error> {
        if self.runner.is_screening() {
            let inputs = fresh.iter().map(|it| &it.input).collect_vec();
            let warm = self.attempts(Process::Warm, &inputs, self.time_limit, Attempt::ended)?;
            if !warm.iter().map(Attempt::behaviour).eq(fresh.iter().map(|it| it.behaviour())) {
                self.runner.stop_screening();
            }
        }
        Ok(())
    }

    /// A [`Batch`] of runs.
    pub(super) fn run<T: Send>(
        &self,
        process: Process,
        count: usize,
        time: Duration,
        input: impl Fn(usize) -> Input + Sync,
        digest: impl Fn(Input, Execution) -> Digest<T> + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let (listener, spent) = (self.listener, &self.spent_micros);
        let digest = |input, execution: Execution| {
            spent.fetch_add(execution.ending.elapsed.as_micros() as u64, Relaxed);
            listener(Event::Ran);
            digest(input, execution)
        };
        let screens = process == Process::Warm;
        self.runner.run(&Batch { count, time, screens, input: &input, digest: &digest })
    }
}
