//! Runs the cases in order until one fails.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, chain};
use lab_kit::Input;

use super::cases::{self, Case, SMALL};
use super::session::Pace;
use super::{Attempt, Session, Verdict};

/// Which cases to run.
pub struct Plan {
    /// The user's cases. They go first, so that a saved failure is retried at once.
    pub given: Vec<Case>,
    /// Whether to run only those, and show a failure without shrinking it.
    pub keep_whole: bool,
    pub seed: u64,
    /// How many to generate; by default, as many as the program's speed allows.
    pub count: Option<usize>,
}

/// The cases that were run, up to and including the first failure.
#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    pub generated: usize,
    pub slowest: Duration,
    pub peak_bytes: u64,
    /// Of the runs on small cases that did not time out.
    small_times: Vec<Duration>,
}

pub struct Findings {
    pub tally: Tally,
    /// The first failure, and the case's origin.
    pub failure: Option<(String, Attempt)>,
    /// Whether that is one of the largest cases, which are heavy even when they are short.
    pub failed_on_largest: bool,
    /// Some small inputs that passed.
    pub passed: Vec<Input>,
}

/// Below this start-up cost, a program is native and its author expects an answer at once.
const NATIVE: Duration = Duration::from_millis(5);
const MOST_BY_DEFAULT: usize = 4000;
const PASSES_KEPT: usize = 200;

impl Tally {
    /// The lower quartile of the times on small cases, which leaves out cold starts and real work.
    pub fn startup(&self) -> Duration {
        let times = self.small_times.iter().copied().sorted();
        times.clone().nth(times.len() / 4).unwrap_or(Duration::from_millis(100))
    }

    pub(super) fn pace(&self, time_limit: Duration, deadline: Instant) -> Pace {
        let slowest = self.small_times.iter().max().copied().unwrap_or_default();
        let patience = (Duration::from_millis(700) + 3 * slowest).min(time_limit);
        Pace { startup: self.startup(), patience, deadline }
    }

    fn add(&mut self, run: &Run) {
        self.cases += 1;
        self.slowest = self.slowest.max(run.elapsed);
        self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
        let timed_out = run.failure.as_ref().is_some_and(|(_, it)| it.verdict == Verdict::Tle);
        if run.is_small && !timed_out && self.small_times.len() < 1000 {
            self.small_times.push(run.elapsed);
        }
    }
}

pub fn search(session: &Session, plan: &Plan) -> Result<Findings> {
    let findings = Findings {
        tally: Tally::default(),
        failure: None,
        failed_on_largest: false,
        passed: Vec::new(),
    };
    let mut search = Search { session, findings, open_failure: None };
    search.run(plan)?;
    let Search { mut findings, open_failure, .. } = search;
    findings.failure = findings.failure.or(open_failure);
    Ok(findings)
}

struct Search<'a> {
    session: &'a Session<'a>,
    findings: Findings,
    /// A failure on a case that the statement leaves open. The online judge may not test that, so
    /// it is reported only if nothing else fails.
    open_failure: Option<(String, Attempt)>,
}

/// What is kept of an attempt.
struct Run {
    elapsed: Duration,
    peak_bytes: u64,
    is_small: bool,
    passed: Option<Input>,
    failure: Option<(String, Box<Attempt>)>,
}

/// Cases are handed out this many at a time, which bounds what is held in memory.
const BATCH: usize = 512;

impl Search<'_> {
    fn run(&mut self, plan: &Plan) -> Result<()> {
        let problem = self.session.problem;
        self.stored("your cases", &plan.given)?;
        if plan.keep_whole {
            return Ok(());
        }
        let (small, large) = cases::fixtures(problem)?;
        self.stored("fixtures", &small)?;

        let (count, deadline) = plan.count.map_or_else(|| self.affordable(), |count| (count, None));
        let before = self.findings.tally.cases;
        self.stage("generated cases", count, deadline, |index| Case {
            origin: format!("generated case {} of seed {}", index + 1, plan.seed),
            input: problem.case(plan.seed, index as u64),
        })?;
        self.findings.tally.generated = self.findings.tally.cases - before;

        if self.findings.failure.is_none() {
            let origin = format!("a largest case of seed {}", plan.seed);
            let largest = problem
                .largest(plan.seed)
                .into_iter()
                .map(|input| Case { origin: origin.clone(), input });
            let cases = chain(large, largest).unique_by(|case| case.input.text().to_owned());
            self.stored("largest cases", &cases.collect_vec())?;
            self.findings.failed_on_largest = self.findings.failure.is_some();
        }
        Ok(())
    }

    /// How many cases fit the time, and when to stop if they turn out slower than they start.
    fn affordable(&self) -> (usize, Option<Instant>) {
        let startup = self.findings.tally.startup();
        let time = Duration::from_secs(if startup < NATIVE { 2 } else { 14 });
        let cores = self.session.jobs.min(thread::available_parallelism().map_or(1, usize::from));
        let each = startup.mul_f64(1.4) + Duration::from_micros(300);
        let count = (time.div_duration_f64(each) as usize * cores).clamp(50, MOST_BY_DEFAULT);
        (count / 10 * 10, Some(Instant::now() + time.mul_f64(1.25)))
    }

    fn stored(&mut self, name: &'static str, cases: &[Case]) -> Result<()> {
        self.stage(name, cases.len(), None, |index| cases[index].clone())
    }

    fn stage(
        &mut self,
        name: &'static str,
        count: usize,
        deadline: Option<Instant>,
        case: impl Fn(usize) -> Case + Sync,
    ) -> Result<()> {
        let in_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
        self.session.announce(name, Some(count));
        let mut done = 0;
        while done < count && self.findings.failure.is_none() && in_time() {
            let runs = self.session.in_parallel(BATCH.min(count - done), |index| {
                let run = self.try_case(case(done + index))?;
                let go_on = run.as_ref().is_none_or(|run| run.failure.is_none()) && in_time();
                Ok((run, go_on))
            })?;
            done += runs.len();
            for run in runs.into_iter().flatten() {
                if self.findings.failure.is_none() {
                    self.record(run)?;
                }
            }
        }
        Ok(())
    }

    /// `None` for an open case once one has failed: it would add nothing.
    fn try_case(&self, Case { origin, input }: Case) -> Result<Option<Run>> {
        if self.open_failure.is_some() && input.open_question().is_some() {
            return Ok(None);
        }
        let attempt = self.session.attempt(input, self.session.time_limit)?;
        let (ending, is_small) = (attempt.execution.ending, attempt.input.numbers() <= SMALL);
        let (passed, failure) = match attempt.verdict {
            Verdict::Ac => (is_small.then_some(attempt.input), None),
            _ => (None, Some((origin, Box::new(attempt)))),
        };
        Ok(Some(Run {
            elapsed: ending.elapsed,
            peak_bytes: ending.peak_bytes,
            is_small,
            passed,
            failure,
        }))
    }

    fn record(&mut self, mut run: Run) -> Result<()> {
        // A cold start or a busy neighbour can cause one time-out, so it must happen again, alone.
        if let Some((origin, attempt)) = run.failure.take_if(|(_, it)| it.verdict == Verdict::Tle) {
            let Some(again) = self.try_case(Case { origin, input: attempt.input })? else {
                return Ok(());
            };
            run = again;
        }
        self.findings.tally.add(&run);
        if self.findings.passed.len() < PASSES_KEPT {
            self.findings.passed.extend(run.passed);
        }
        if let Some((origin, attempt)) = run.failure {
            let is_open = attempt.input.open_question().is_some();
            let slot = if is_open { &mut self.open_failure } else { &mut self.findings.failure };
            slot.get_or_insert((origin, *attempt));
        }
        Ok(())
    }
}
