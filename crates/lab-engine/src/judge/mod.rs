//! From "it is wrong" to a small counterexample and the name of the mistake.
//!
//! [`judge`] takes three steps: `search` runs cases until one fails, `diagnose` looks for known
//! mistakes that behave the same way, and `reduce` makes the failing case small.

mod audit;
mod diagnose;
mod expose;
mod plan;
mod profile;
mod progress;
mod reduce;
mod search;
mod session;
mod tally;
mod verdict;

use std::time::Duration;

pub use audit::audit;
pub use diagnose::Diagnosis;
pub use expose::expose;
pub use plan::{Case, Origin, Plan};
pub use progress::{Event, Stage};
pub use session::Session;
pub use tally::Tally;
pub use verdict::{Attempt, Verdict, same_answer};

use crate::Runner;

/// What came of judging a program that compiled.
pub struct Judgement {
    /// What was run before the verdict was known.
    pub tally: Tally,
    /// `None` if the program is accepted.
    pub rejection: Option<Rejection>,
}

/// Why a program is not accepted.
pub struct Rejection {
    /// Which case failed first.
    pub origin: Origin,
    /// How many numbers that case had.
    pub first_size: usize,
    /// The smallest failure found.
    pub attempt: Attempt,
    /// The known mistakes that the program makes, if some explain all that it did.
    pub diagnosis: Option<Diagnosis>,
    /// For a program that is slow and not stuck: how long the right answer takes it.
    pub needs: Option<Duration>,
}

/// A rejection is reported about this long after the command began, at the latest...
const WHOLE_RUN: Duration = Duration::from_secs(52);
/// ...but explaining it gets at least, and at most, this long.
const EXPLAINING: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(30)];

/// Runs the plan's cases, and explains the first failure.
pub fn judge<R: Runner>(session: &Session<R>, plan: &Plan) -> Result<Judgement, R::Error> {
    let search::Findings { tally, failure, failed_on_largest, passed } =
        search::search(session, plan)?;
    let Some((origin, first)) = failure else { return Ok(Judgement { tally, rejection: None }) };

    let time = WHOLE_RUN.saturating_sub(session.now()).clamp(EXPLAINING[0], EXPLAINING[1]);
    let pace = tally.pace(session.time_limit, session.now() + time);
    let first_size = first.input.numbers();
    if failed_on_largest || !session.is_small(&first.input) {
        let needs = time_needed(session, &first, time / 2)?;
        // The program is slow, and shrinking would only find a case that fails now and then.
        if needs.is_some() || first.drowns_in_prints() {
            let rejection =
                Rejection { origin, first_size, attempt: first, diagnosis: None, needs };
            return Ok(Judgement { tally, rejection: Some(rejection) });
        }
    }
    let (diagnosis, failing) = diagnose::diagnose(session, plan, &first, passed, pace)?;
    let (attempt, diagnosis) = match plan.keep_whole {
        true => (first, diagnosis),
        false => reduce::reduce(session, plan.seed, first, failing, diagnosis, pace)?,
    };
    let rejection = Rejection { origin, first_size, attempt, diagnosis, needs: None };
    Ok(Judgement { tally, rejection: Some(rejection) })
}

/// How long the right answer takes, if `failure` only needed more time.
fn time_needed<R: Runner>(
    session: &Session<R>,
    failure: &Attempt,
    spare: Duration,
) -> Result<Option<Duration>, R::Error> {
    let time = spare.min(5 * session.time_limit);
    if failure.verdict != Verdict::Tle || time <= session.time_limit {
        return Ok(None);
    }
    session.begin(Stage::MoreTime, None);
    let again = session.attempt(&failure.input, time)?;
    Ok((again.verdict == Verdict::Ac).then_some(again.execution.ending.elapsed))
}
