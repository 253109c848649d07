//! A program on trial, and the means to run it.

use std::time::Duration;

use lab_kit::{Input, Problem};

use super::profile::Profile;
use super::{Attempt, Event, Stage};
use crate::{Batch, Digest, Execution, Runner};

/// A program on trial for a problem.
pub struct Session<'a, R> {
    pub(super) problem: &'static dyn Problem,
    pub(super) profile: Profile,
    pub(super) runner: &'a R,
    pub(super) time_limit: Duration,
    listener: &'a (dyn Fn(Event) + Sync),
}

/// What the search learned of the program's speed, and how long is left to explain a failure.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// How long a trivial case takes.
    pub startup: Duration,
    /// After this long on a small input, the program is presumed stuck.
    pub patience: Duration,
    /// By the runner's clock.
    pub deadline: Duration,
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
        Session { problem, profile: Profile::of(problem), runner, time_limit, listener }
    }

    pub(super) fn is_small(&self, input: &Input) -> bool {
        self.profile.is_small(input)
    }

    pub(super) fn assess(&self, input: Input, execution: Execution) -> Attempt {
        Attempt::new(input, execution, self.profile)
    }

    pub(super) fn begin(&self, stage: Stage, cases: Option<usize>) {
        (self.listener)(Event::Began(stage, cases));
    }

    pub(super) fn now(&self) -> Duration {
        self.runner.now()
    }

    pub(super) fn time_left(&self, pace: Pace) -> Duration {
        pace.deadline.saturating_sub(self.now())
    }

    /// One run, with no other beside it.
    pub(super) fn attempt(&self, input: &Input, time: Duration) -> Result<Attempt, R::Error> {
        let keep =
            |input, execution| Digest { kept: self.assess(input, execution), wants_more: true };
        Ok(self.run(1, time, |_| input.clone(), keep)?.pop().expect("a runner runs at least one"))
    }

    /// A [`Batch`] of runs.
    pub(super) fn run<T: Send>(
        &self,
        count: usize,
        time: Duration,
        input: impl Fn(usize) -> Input + Sync,
        digest: impl Fn(Input, Execution) -> Digest<T> + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let digest = |input, execution| {
            (self.listener)(Event::Ran);
            digest(input, execution)
        };
        self.runner.run(&Batch { count, time, screens: false, input: &input, digest: &digest })
    }
}
