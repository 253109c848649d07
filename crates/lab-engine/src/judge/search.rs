//! Runs the cases in order until one fails.

use std::time::Duration;

use itertools::{Itertools, chain};
use lab_kit::Input;

use super::profile::Profile;
use super::{Attempt, Case, Origin, Plan, Session, Stage, Tally, Verdict};
use crate::{Digest, Ending, Runner};

#[derive(Default)]
pub struct Findings {
    pub tally: Tally,
    /// The first failure.
    pub failure: Option<(Origin, Attempt)>,
    /// Whether that is one of the largest cases, which are heavy even when they are short.
    pub failed_on_largest: bool,
    /// Some small inputs that passed.
    pub passed: Vec<Input>,
}

/// Below this start-up cost, a program is native and its author expects an answer at once.
const NATIVE: Duration = Duration::from_millis(5);
const MOST_BY_DEFAULT: usize = 4000;
const PASSES_KEPT: usize = 200;
/// Cases are handed out this many at a time, which bounds what is held in memory.
const BATCH: usize = 512;

pub fn search<R: Runner>(session: &Session<R>, plan: &Plan) -> Result<Findings, R::Error> {
    let mut search = Search { session, findings: Findings::default(), open_failure: None };
    search.run(plan)?;
    let Search { mut findings, open_failure, .. } = search;
    findings.failure = findings.failure.or(open_failure);
    Ok(findings)
}

struct Search<'a, R> {
    session: &'a Session<'a, R>,
    findings: Findings,
    /// A failure on a case that the statement leaves open. The online judge may not test that, so
    /// it is reported only if nothing else fails.
    open_failure: Option<(Origin, Attempt)>,
}

/// What is kept of an attempt.
enum Run {
    /// With its input, if that is small.
    Passed(Ending, Option<Input>),
    Failed(Box<Attempt>),
}

impl Run {
    fn of(attempt: Attempt, profile: Profile) -> Run {
        match attempt.verdict {
            Verdict::Ac => Run::Passed(
                attempt.execution.ending,
                Some(attempt.input).filter(|it| profile.is_small(it)),
            ),
            _ => Run::Failed(Box::new(attempt)),
        }
    }
}

impl<R: Runner> Search<'_, R> {
    fn run(&mut self, plan: &Plan) -> Result<(), R::Error> {
        let problem = self.session.problem;
        self.stored(Stage::Given, &plan.given)?;
        if plan.keep_whole {
            return Ok(());
        }
        let (small, large) = plan.fixtures_by_size(self.session);
        self.stored(Stage::Fixtures, &small)?;

        let (count, deadline) = plan.count.map_or_else(|| self.affordable(), |count| (count, None));
        let before = self.findings.tally.cases;
        let generate = |index| problem.case(plan.seed, index as u64);
        self.stage(Stage::Generated, count, deadline, generate, |at| Origin::Generated(at + 1))?;
        self.findings.tally.generated = self.findings.tally.cases - before;

        if self.findings.failure.is_none() {
            let largest = problem.largest(plan.seed).into_iter();
            let largest = largest.map(|input| Case { origin: Origin::Largest, input });
            let cases = chain(large, largest).unique_by(|case| case.input.text().to_owned());
            self.stored(Stage::Largest, &cases.collect_vec())?;
            self.findings.failed_on_largest = self.findings.failure.is_some();
        }
        Ok(())
    }

    /// How many cases fit the time, and when to stop if they turn out slower than they start.
    fn affordable(&self) -> (usize, Option<Duration>) {
        let startup = self.findings.tally.startup();
        let time = Duration::from_secs(if startup < NATIVE { 2 } else { 14 });
        let cores = self.session.runner.width().cores;
        let each = startup.mul_f64(1.4) + Duration::from_micros(300);
        let count = (time.div_duration_f64(each) as usize * cores).clamp(50, MOST_BY_DEFAULT);
        (count / 10 * 10, Some(self.session.now() + time.mul_f64(1.25)))
    }

    fn stored(&mut self, stage: Stage, cases: &[Case]) -> Result<(), R::Error> {
        let (input, origin) =
            (|at: usize| cases[at].input.clone(), |at: usize| cases[at].origin.clone());
        self.stage(stage, cases.len(), None, input, origin)
    }

    fn stage(
        &mut self,
        stage: Stage,
        count: usize,
        deadline: Option<Duration>,
        input: impl Fn(usize) -> Input + Sync,
        origin: impl Fn(usize) -> Origin,
    ) -> Result<(), R::Error> {
        if count == 0 || self.findings.failure.is_some() {
            return Ok(());
        }
        let session = self.session;
        let in_time = || deadline.is_none_or(|deadline| session.now() < deadline);
        let digest = |input, execution| {
            let kept = Run::of(session.assess(input, execution), session.profile);
            Digest { wants_more: matches!(kept, Run::Passed(..)) && in_time(), kept }
        };
        session.begin(stage, Some(count));
        let mut next = 0;
        while self.findings.failure.is_none() && in_time() {
            // Once an open case has failed, another would add nothing.
            let counts =
                |&at: &usize| self.open_failure.is_none() || input(at).open_question().is_none();
            let batch = (next..count).filter(counts).take(BATCH).collect_vec();
            if batch.is_empty() {
                break;
            }
            let runs =
                session.run(batch.len(), session.time_limit, |at| input(batch[at]), digest)?;
            // What ran beside a failure is left out, so that the number of jobs changes nothing.
            let runs = runs.into_iter().take_while_inclusive(|it| matches!(it, Run::Passed(..)));
            for (&at, run) in batch.iter().zip(runs) {
                next = at + 1;
                let run = self.confirm(run)?;
                self.record(run, || origin(at));
            }
        }
        Ok(())
    }

    /// A cold start or a busy neighbour can cause one time-out, so it must happen again, alone.
    fn confirm(&self, run: Run) -> Result<Run, R::Error> {
        match run {
            Run::Failed(attempt) if attempt.verdict == Verdict::Tle => {
                let again = self.session.attempt(&attempt.input, self.session.time_limit)?;
                Ok(Run::of(again, self.session.profile))
            }
            run => Ok(run),
        }
    }

    fn record(&mut self, run: Run, origin: impl FnOnce() -> Origin) {
        let Findings { tally, failure, passed, .. } = &mut self.findings;
        match run {
            Run::Passed(ending, small) => {
                tally.add(ending, small.is_some());
                passed.extend(small.filter(|_| passed.len() < PASSES_KEPT));
            }
            Run::Failed(attempt) => {
                tally.add(attempt.execution.ending, self.session.is_small(&attempt.input));
                let is_open = attempt.input.open_question().is_some();
                *if is_open { &mut self.open_failure } else { failure } =
                    Some((origin(), *attempt));
            }
        }
    }
}
