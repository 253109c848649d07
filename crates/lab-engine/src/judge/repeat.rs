//! Runs a failure again, to see whether it always happens.

use std::time::Duration;

use super::session::Process;
use super::{Attempt, Session, Verdict};
use crate::Runner;

/// How often a program failed on one input, in fresh processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeats {
    /// The runs that failed.
    pub failed: usize,
    /// All the runs.
    pub runs: usize,
}

/// The reruns take about this long together...
const TIME: Duration = Duration::from_millis(200);
/// ...but there are at least, and at most, this many.
const RERUNS: [usize; 2] = [2, 31];

impl Repeats {
    /// Whether every run failed.
    pub fn always(self) -> bool {
        self.failed == self.runs
    }

    /// `failure` is the first of the runs.
    pub(super) fn of<R: Runner>(
        session: &Session<R>,
        failure: &Attempt,
    ) -> Result<Repeats, R::Error> {
        // A time-out is never reported before it has happened twice.
        if failure.verdict == Verdict::Tle {
            return Ok(Repeats { failed: 2, runs: 2 });
        }
        let affordable = TIME.div_duration_f64(failure.execution.ending.elapsed) as usize;
        let inputs = vec![&failure.input; affordable.clamp(RERUNS[0], RERUNS[1])];
        let again =
            session.attempts(Process::Fresh, &inputs, session.time_limit, Attempt::ended)?;
        let failed = again.iter().filter(|it| it.verdict != Verdict::Ac).count();
        Ok(Repeats { failed: failed + 1, runs: again.len() + 1 })
    }
}
