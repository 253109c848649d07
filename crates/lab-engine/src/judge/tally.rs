//! What the runs of a search cost, and what that says of the program's speed.

use std::time::Duration;

use itertools::Itertools;

use super::Process;
use super::session::Pace;
use crate::{Ending, Excess};

/// The cases that were run, up to and including the first failure.
#[derive(Default)]
pub struct Tally {
    /// How many there were.
    pub cases: usize,
    /// How many of those were generated.
    pub generated: usize,
    /// Whether the default cases took too long for all of them to be run.
    pub is_cut_short: bool,
    /// The longest that one took in a fresh process.
    pub slowest: Duration,
    /// The most memory that one took there.
    pub peak_bytes: u64,
    /// Of the runs on small cases that did not time out.
    small_times: Vec<Duration>,
}

impl Tally {
    /// The lower quartile of the times on small cases, which leaves out cold starts and real work.
    pub fn startup(&self) -> Duration {
        let mut times = self.small_times.iter().copied().sorted();
        times.nth(self.small_times.len() / 4).unwrap_or(Duration::from_millis(100))
    }

    pub(super) fn pace(&self, time_limit: Duration, deadline: Duration) -> Pace {
        let slowest = self.small_times.iter().max().copied().unwrap_or_default();
        let patience = (Duration::from_millis(700) + 3 * slowest).min(time_limit);
        Pace { startup: self.startup(), patience, deadline }
    }

    pub(crate) fn add(&mut self, ending: Ending, process: Process, is_small: bool) {
        self.cases += 1;
        if process == Process::Fresh {
            self.slowest = self.slowest.max(ending.elapsed);
            self.peak_bytes = self.peak_bytes.max(ending.peak_bytes);
        }
        if is_small && ending.excess != Some(Excess::Time) && self.small_times.len() < 1000 {
            self.small_times.push(ending.elapsed);
        }
    }
}
