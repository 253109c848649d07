//! A program on trial, and the means to run it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use lab_kit::{Input, Problem};

use super::Attempt;
use crate::process::Execution;

/// Runs the program on an input, within a time.
type Subject<'a> = &'a (dyn Fn(&str, Duration) -> Result<Execution> + Sync);

pub struct Session<'a> {
    pub problem: &'static dyn Problem,
    pub subject: Subject<'a>,
    pub time_limit: Duration,
    pub jobs: usize,
    pub progress: ProgressBar,
}

/// What the search learned of the program's speed, and how long is left to explain a failure.
#[derive(Clone, Copy)]
pub struct Pace {
    /// How long a trivial case takes.
    pub startup: Duration,
    /// After this long on a small input, the program is presumed stuck.
    pub patience: Duration,
    pub deadline: Instant,
}

impl Pace {
    pub fn has_time_for(&self, run: Duration) -> bool {
        Instant::now() + run < self.deadline
    }
}

impl Session<'_> {
    pub fn attempt(&self, input: Input, time: Duration) -> Result<Attempt> {
        let execution = (self.subject)(input.text(), time)?;
        self.progress.inc(1);
        Ok(Attempt::new(input, execution))
    }

    pub fn announce(&self, stage: &'static str, runs: Option<usize>) {
        self.progress.set_message(stage);
        self.progress.set_position(0);
        self.progress.set_prefix(runs.map_or(String::new(), |runs| format!(" of {runs}")));
    }

    /// Does `work` for 0, 1, 2 and so on below `count`, on all jobs, until some call returns
    /// `false` beside its result. The results are in order, and no number is skipped.
    pub fn in_parallel<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<(T, bool)> + Sync,
    ) -> Result<Vec<T>> {
        let (next, going) = (AtomicUsize::new(0), AtomicBool::new(true));
        let worker = || {
            let mut done = Vec::new();
            while going.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                if index >= count {
                    break;
                }
                let result = work(index);
                going.fetch_and(matches!(result, Ok((_, true))), Relaxed);
                done.push((index, result.map(|(value, _)| value)));
            }
            done
        };
        thread::scope(|scope| {
            let workers = (0..self.jobs.min(count)).map(|_| scope.spawn(worker)).collect_vec();
            let done =
                workers.into_iter().flat_map(|worker| worker.join().expect("no worker panics"));
            done.sorted_by_key(|&(index, _)| index).map(|(_, result)| result).collect()
        })
    }
}
