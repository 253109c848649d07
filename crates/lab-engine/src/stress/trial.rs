//! Holds the program's output against the reference's.

use std::time::Duration;

use itertools::Itertools;

use super::party::Run;
use super::{Case, Contest, Failure, Fault, Outcome};
use crate::judge::{Event, Repeats, Verdict, same_answer};
use crate::{Execution, Runner};

/// A failure is run again this many times, or as often as fits in this time.
const RERUNS: (usize, Duration) = (10, Duration::from_secs(3));
/// The answer that a program is told it got wrong must come this many more times.
const REFERENCE_RERUNS: usize = 4;

/// Why the work ends early.
pub enum Halt<E> {
    Machine(E),
    Fault(Box<Fault>),
    /// A worker has differed from a fresh process.
    Misled,
}

impl<E> From<Fault> for Halt<E> {
    fn from(fault: Fault) -> Halt<E> {
        Halt::Fault(Box::new(fault))
    }
}

/// One go at a contest.
pub struct Trial<'c, 'a, R> {
    contest: &'c mut Contest<'a, R>,
    slowest: Duration,
    peak_bytes: u64,
    /// Of the cases that passed only in a worker, the longest and the one that took longest.
    heaviest: Option<(Case, (Duration, Case))>,
}

impl<'c, 'a, R: Runner> Trial<'c, 'a, R> {
    pub fn new(contest: &'c mut Contest<'a, R>) -> Self {
        Trial { contest, slowest: Duration::ZERO, peak_bytes: 0, heaviest: None }
    }

    pub fn tell(&self, event: Event) {
        (self.contest.listener)(event);
    }

    pub fn spent(&self) -> Duration {
        self.contest.program.spent + self.contest.reference.spent
    }

    /// The first of `cases` that the program fails, with its place among them.
    pub fn first_failure(
        &mut self,
        cases: &[Case],
        screens: bool,
    ) -> Result<Option<(usize, Failure)>, Halt<R::Error>> {
        let answers = self.answers(cases, screens)?;
        let is_right =
            |at: usize, run: &_| verdict(run, &answers[at].execution.stdout) == Verdict::Ac;
        let mut runs = self.contest.program.run(&texts(cases), screens, is_right)?;
        runs.iter().zip(cases).for_each(|(run, case)| self.measure(run, case));
        let Some(Run { execution, .. }) = runs.pop_if(|run| !run.is_fine) else { return Ok(None) };

        let at = runs.len();
        let expected = self.answers(&cases[at..=at], false)?.remove(0).execution.stdout;
        let case = cases[at].clone();
        if !same_answer(&expected, &answers[at].execution.stdout) {
            return Err(match answers[at].is_screened {
                true => self.contest.reference.distrust(),
                false => Fault::ReferenceWavers(case).into(),
            });
        }
        let verdict = verdict(&execution, &expected);
        let repeats = Repeats { failed: 1, runs: 1 };
        let failure =
            Failure { case, expected, execution, verdict, repeats, seed_is_ignored: false };
        Ok(Some((at, failure)))
    }

    /// The cases most likely to pass a limit that a worker cannot measure.
    pub fn take_heaviest(&mut self) -> Vec<Case> {
        let cases = self.heaviest.take().into_iter();
        cases.flat_map(|(longest, (_, slowest))| [longest, slowest]).collect()
    }

    /// Adds what the program cost, and whether its failure repeats.
    pub fn finish(&mut self, mut outcome: Outcome) -> Result<Outcome, Halt<R::Error>> {
        if let Some(Failure { case, expected, verdict: Verdict::Wa, .. }) = &outcome.failure {
            let again = self.answers(&vec![case.clone(); REFERENCE_RERUNS], false)?;
            if !again.iter().all(|run| same_answer(&run.execution.stdout, expected)) {
                return Err(Fault::ReferenceWavers(case.clone()).into());
            }
        }
        // A time-out has already happened twice.
        if let Some(failure) = outcome.failure.as_mut().filter(|it| it.verdict != Verdict::Tle) {
            let affordable = RERUNS.1.div_duration_f64(failure.execution.ending.elapsed) as usize;
            let again = vec![failure.case.text.as_str(); affordable.clamp(1, RERUNS.0)];
            for run in self.contest.program.run(&again, false, |_, _| true)? {
                let fails = verdict(&run.execution, &failure.expected) != Verdict::Ac;
                failure.repeats.failed += usize::from(fails);
                failure.repeats.runs += 1;
            }
        }
        Ok(Outcome { slowest: self.slowest, peak_bytes: self.peak_bytes, ..outcome })
    }

    fn answers(&mut self, cases: &[Case], screens: bool) -> Result<Vec<Run>, Halt<R::Error>> {
        let reference = &mut self.contest.reference;
        let mut runs = reference.run(&texts(cases), screens, |_, run| run.succeeded())?;
        match runs.pop_if(|run| !run.is_fine) {
            Some(run) => {
                Err(Fault::ReferenceFailed(cases[runs.len()].clone(), run.execution).into())
            }
            None => Ok(runs),
        }
    }

    fn measure(&mut self, run: &Run, case: &Case) {
        let ending = run.execution.ending;
        if !run.is_screened {
            self.slowest = self.slowest.max(ending.elapsed);
            self.peak_bytes = self.peak_bytes.max(ending.peak_bytes);
            return;
        }
        let timed = || (ending.elapsed, case.clone());
        let (longest, slowest) = self.heaviest.get_or_insert_with(|| (case.clone(), timed()));
        if case.text.len() > longest.text.len() {
            *longest = case.clone();
        }
        if ending.elapsed > slowest.0 {
            *slowest = timed();
        }
    }
}

fn texts(cases: &[Case]) -> Vec<&str> {
    cases.iter().map(|case| case.text.as_str()).collect_vec()
}

/// An answer need not be UTF-8, so its bytes are what counts.
fn verdict(execution: &Execution, expected: &[u8]) -> Verdict {
    match Verdict::of(execution, "") {
        Verdict::Ac | Verdict::Wa if same_answer(&execution.stdout, expected) => Verdict::Ac,
        Verdict::Ac | Verdict::Wa => Verdict::Wa,
        other => other,
    }
}
