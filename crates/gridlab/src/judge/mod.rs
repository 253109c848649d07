//! From "it is wrong" to a small counterexample and the name of the mistake.
//!
//! [`search`] runs cases until one fails, [`diagnose`] looks for known mistakes that behave the
//! same way, and [`reduce`] makes the failing case small.

pub mod cases;
mod diagnose;
mod reduce;
pub mod report;
pub mod sanitizer;
pub mod save;
mod search;
mod session;
#[cfg(test)]
mod tests;
mod verdict;

use std::time::{Duration, Instant};

use anyhow::Result;
pub use diagnose::Diagnosis;
pub use search::{Plan, Tally};
pub use session::Session;
pub use verdict::{Attempt, Verdict};

/// What came of judging a program that compiled.
pub struct Judgement {
    pub tally: Tally,
    pub rejection: Option<Rejection>,
}

pub struct Rejection {
    /// Which case failed first.
    pub origin: String,
    /// How many numbers that case had.
    pub first_size: usize,
    /// The smallest failure found.
    pub attempt: Attempt,
    pub diagnosis: Option<Diagnosis>,
    /// For a program that is slow and not stuck: how long the right answer takes it.
    pub needs: Option<Duration>,
}

/// A rejection is reported about this long after the command began, at the latest...
const WHOLE_RUN: Duration = Duration::from_secs(52);
/// ...but explaining it gets at least, and at most, this long.
const EXPLAINING: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(30)];

pub fn judge(session: &Session, plan: &Plan, began: Instant) -> Result<Judgement> {
    let search::Findings { tally, failure, failed_on_largest, passed } =
        search::search(session, plan)?;
    let Some((origin, first)) = failure else { return Ok(Judgement { tally, rejection: None }) };

    let time = WHOLE_RUN.saturating_sub(began.elapsed()).clamp(EXPLAINING[0], EXPLAINING[1]);
    let pace = tally.pace(session.time_limit, Instant::now() + time);
    let first_size = first.input.numbers();
    if failed_on_largest || first_size > cases::SMALL {
        let needs = time_needed(session, &first, time / 2)?;
        // The program is slow, and shrinking would only find a case that fails now and then.
        if needs.is_some() || first.drowns_in_prints() {
            let rejection =
                Rejection { origin, first_size, attempt: first, diagnosis: None, needs };
            return Ok(Judgement { tally, rejection: Some(rejection) });
        }
    }
    let (diagnosis, failing) = diagnose::diagnose(session, plan.seed, &first, passed, pace)?;
    let (attempt, diagnosis) = match plan.keep_whole {
        true => (first, diagnosis),
        false => reduce::reduce(session, plan.seed, first, failing, diagnosis, pace)?,
    };
    let rejection = Rejection { origin, first_size, attempt, diagnosis, needs: None };
    Ok(Judgement { tally, rejection: Some(rejection) })
}

/// How long the right answer takes, if `failure` only needed more time.
fn time_needed(session: &Session, failure: &Attempt, spare: Duration) -> Result<Option<Duration>> {
    let time = spare.min(5 * session.time_limit);
    if failure.verdict != Verdict::Tle || time <= session.time_limit {
        return Ok(None);
    }
    session.announce("giving it more time", None);
    let again = session.attempt(failure.input.clone(), time)?;
    Ok((again.verdict == Verdict::Ac).then_some(again.execution.ending.elapsed))
}
