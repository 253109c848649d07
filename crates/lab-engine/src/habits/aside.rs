//! A program with its habits set aside, as a runner like any other.

use super::Habits;
use crate::{Batch, Excess, Execution, Feed, Runner, Width};

/// How many times the limit a program gets when printing is what takes its time.
pub const LENIENCY: u32 = 5;
/// Printing less than this takes no time to speak of.
const FLOOD: usize = 64 << 10;

/// A program that reads plain cases and prints only answers, made of one that does not.
pub struct Aside<'a, R> {
    /// The program as it is.
    pub runner: &'a R,
    /// What it does otherwise.
    pub habits: &'a Habits,
}

/// Whether a run was stopped while printing a great deal. That may be the printing's fault alone.
pub fn is_drowned(execution: &Execution) -> bool {
    matches!(execution.ending.excess, Some(Excess::Time | Excess::Output))
        && execution.stdout.len() > FLOOD
}

/// An input, and the text that stands for it.
struct Fed<I>(I, String);

impl<I> Feed for Fed<I> {
    fn text(&self) -> &str {
        &self.1
    }
}

impl<R: Runner> Runner for Aside<'_, R> {
    type Error = R::Error;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, R::Error> {
        let habits = self.habits;
        let input = |index| {
            let input = (batch.input)(index);
            let text = habits.feed(input.text()).into_owned();
            Fed(input, text)
        };
        let digest = |Fed(input, _), mut execution: Execution| {
            if execution.ending.elapsed > batch.time && execution.stdout.len() <= FLOOD {
                execution.ending.excess.get_or_insert(Excess::Time);
            }
            (batch.digest)(input, habits.set_aside(execution))
        };
        let time = batch.time * if habits.floods { LENIENCY } else { 1 };
        let Batch { count, screens, .. } = *batch;
        self.runner.run(&Batch { count, time, screens, input: &input, digest: &digest })
    }

    fn is_screening(&self) -> bool {
        self.runner.is_screening()
    }

    fn stop_screening(&self) {
        self.runner.stop_screening();
    }

    fn width(&self) -> Width {
        self.runner.width()
    }
}
