//! A built program as the engine sees it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use itertools::Itertools;
use lab_engine::{Batch, Digest, Feed, Runner, Width};

use crate::{Error, Launch, Limits, Pool, Result};

/// A built program on this machine.
///
/// Its warm workers belong to the pool, so all subjects with the same launch share them.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Where it runs.
    pub pool: &'a Pool,
    /// What starts it.
    pub launch: &'a Launch,
    /// Its limits. Each batch sets the time afresh.
    pub limits: Limits,
    /// How many runs at once, at least 1; by default, one for each core.
    pub jobs: Option<usize>,
}

impl Runner for Subject<'_> {
    type Error = Error;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>> {
        let limits = Limits { time: batch.time, ..self.limits };
        let jobs = if batch.count > 1 { self.width().jobs } else { 1 };
        let run = if batch.screens { Pool::screen } else { Pool::run };
        in_parallel(jobs, batch.count, |index| {
            let input = (batch.input)(index);
            let execution = run(self.pool, self.launch, limits, input.text())?;
            Ok((batch.digest)(input, execution))
        })
    }

    fn is_screening(&self) -> bool {
        self.pool.crews.are_trusted_with(self.launch)
    }

    fn stop_screening(&self) {
        self.pool.crews.distrust(self.launch);
    }

    fn width(&self) -> Width {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.unwrap_or(cores);
        Width { jobs, cores: cores.min(jobs) }
    }
}

/// Does `work` for 0, 1, 2 and so on below `count`, on `jobs` threads of which this is one, until
/// some call fails or wants no more. The results are in order, and no number is skipped.
pub(crate) fn in_parallel<T: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<Digest<T>> + Sync,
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
            going.fetch_and(result.as_ref().is_ok_and(|digest| digest.wants_more), Relaxed);
            done.push((index, result.map(|digest| digest.kept)));
        }
        done
    };
    thread::scope(|scope| {
        let others = (1..jobs.min(count)).map(|_| scope.spawn(worker)).collect_vec();
        let mut done = worker();
        done.extend(others.into_iter().flat_map(|other| other.join().expect("no worker panics")));
        done.into_iter().sorted_by_key(|&(index, _)| index).map(|(_, result)| result).collect()
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use rstest::rstest;

    use super::*;

    fn until(last: usize) -> impl Fn(usize) -> Result<Digest<usize>> + Sync {
        move |index| Ok(Digest { kept: index, wants_more: index < last })
    }

    #[rstest]
    fn a_whole_batch_comes_back_in_order(
        #[values(1, 3, 64)] jobs: usize,
        #[values(0, 1, 500)] count: usize,
    ) {
        assert_eq!(in_parallel(jobs, count, until(count)).unwrap(), (0..count).collect_vec());
    }

    #[rstest]
    fn a_batch_stops_when_no_more_is_wanted_and_skips_nothing(#[values(1, 3, 64)] jobs: usize) {
        let done = in_parallel(jobs, 10_000, until(20)).unwrap();
        assert!((21..21 + jobs).contains(&done.len()), "{done:?}");
        assert_eq!(done, (0..done.len()).collect_vec());
    }

    #[test]
    fn all_jobs_run_at_once() {
        let everyone = Barrier::new(4);
        let meet = |_| Ok(Digest { kept: everyone.wait().is_leader(), wants_more: true });
        assert_eq!(in_parallel(4, 4, meet).unwrap().into_iter().filter(|&led| led).count(), 1);
    }

    #[test]
    fn a_fault_fails_the_batch() {
        let work = |index| if index == 5 { Err(Error::DiskFull) } else { until(99)(index) };
        assert!(matches!(in_parallel(3, 99, work), Err(Error::DiskFull)));
    }
}
