//! Finds a program's habits by running it on tiny cases.

use std::collections::HashMap;
use std::time::Duration;

use itertools::{Itertools, chain};
use lab_kit::Input;

use super::aside::LENIENCY;
use super::place::Shape;
use super::placing::{self, Sample};
use super::{End, Habits, Heard, Label, Place, exam, holds, is_drowned, lines, words};
use crate::judge::{Attempt, Session};
use crate::{Batch, Digest, Execution, Runner};

/// The generated cases to choose from.
const POOL: u64 = 96;
/// Runs that tell how a program reads.
const FEW: usize = 4;
/// Runs that tell where its answer is. If few of them have extra output, up to twice as many follow.
const MANY: usize = 12;
/// A tiny case that takes longer than this is not being read as it was meant.
const PATIENCE: Duration = Duration::from_secs(2);

/// Tiny cases to try a program on.
pub struct Look {
    /// Those with an answer not seen before come first.
    cases: Vec<Input>,
    shape: Shape,
    time_limit: Duration,
}

/// Extra output, and how it was told from the answer.
pub struct Debugging {
    /// Where the answer is.
    pub place: Place,
    /// The first lines of the rest, from one run.
    pub extra: Vec<Vec<u8>>,
    /// Some inputs as they are fed, each with what should be left of its output.
    pub(super) cleaned: Vec<(String, Vec<u8>)>,
}

/// Whether a failure gives any reason to look for extra output.
pub fn may_print_extra(failure: &Attempt) -> bool {
    let room = words(failure.expected.as_bytes()).count();
    words(&failure.execution.stdout).nth(room).is_some()
}

impl Look {
    /// For the session's problem and limit. Its runner is not used.
    pub fn new<R: Runner>(session: &Session<R>) -> Look {
        let pool = (0..POOL).map(|index| session.problem.case(0, index));
        let pool = pool.filter(|it| session.is_small(it) && it.open_question().is_none());
        let (mut answers, mut seen) = (Vec::new(), HashMap::new());
        let ranked = pool.map(|case| {
            answers.push(case.answer());
            (*seen.entry(case.answer()).and_modify(|it| *it += 1).or_insert(0), case)
        });
        let cases = ranked.sorted_by_key(|it| it.0).map(|it| it.1).collect();
        Look { cases, shape: Shape::of(&answers), time_limit: session.time_limit }
    }

    /// What a program does on a few cases, fed as `habits` say.
    pub fn hear<R: Runner>(&self, runner: &R, habits: &Habits) -> Result<Heard, R::Error> {
        let cases = &self.cases[..FEW.min(self.cases.len())];
        let runs = run_each(runner, &fed(habits, cases), self.time_limit.min(PATIENCE))?;
        let answers =
            |(case, run): &(&Input, &Execution)| holds(&run.stdout, case.answer().as_bytes());
        Ok(Heard { answered: cases.iter().zip(&runs).filter(answers).count(), runs })
    }

    /// `habits` with as much of the exam's form as the program has, if that is more.
    pub fn exam_form<R: Runner>(
        &self,
        runner: &R,
        habits: &Habits,
        failure: &Attempt,
    ) -> Result<Option<Habits>, R::Error> {
        if habits.counts {
            return Ok(None);
        }
        let is_labelled = |heard: &Heard| {
            let labelled = heard.runs.iter().filter(|run| exam::counts_to(&run.stdout, 1));
            2 * labelled.count() > heard.runs.len()
        };
        let counting = Habits { counts: true, ..habits.clone() };
        let heard = self.hear(runner, &counting)?;
        let label = if is_labelled(&heard) { Label::Ignored } else { habits.label };
        let counts = (is_labelled(&heard) && self.labels_two(runner)?)
            || (!heard.is_deaf() && self.hear(runner, habits)?.is_deaf());
        if counts {
            return Ok(Some(Habits { label, ..counting }));
        }
        let only_labels = habits.label == Label::Refused
            && exam::counts_to(&failure.execution.stdout, 1)
            && is_labelled(&self.hear(runner, habits)?);
        Ok(only_labels.then(|| Habits { label: Label::Ignored, ..habits.clone() }))
    }

    /// Whether a count of two brings two labels.
    fn labels_two<R: Runner>(&self, runner: &R) -> Result<bool, R::Error> {
        let paper = exam::paper([self.cases[0].text(); 2].into_iter());
        let runs = run_each(runner, &[paper], self.time_limit.min(PATIENCE))?;
        Ok(exam::counts_to(&runs[0].stdout, 2))
    }

    /// The program's extra output, if it has some and the answer's place in it is plain.
    pub fn debugging<R: Runner>(
        &self,
        runner: &R,
        habits: &Habits,
        failure: &Attempt,
    ) -> Result<Option<Debugging>, R::Error> {
        // Some programs print extra only on a rare path, which the failure has taken.
        let rare = Some(&failure.input).filter(|_| failure.execution.succeeded());
        let cases = chain(&self.cases[..self.cases.len().min(MANY - 1)], rare);
        let cases =
            chain(cases, self.cases.iter().skip(MANY - 1)).take(3 * MANY).cloned().collect_vec();
        let is_noisy = |[before, after]: [&[u8]; 2]| {
            !before.trim_ascii().is_empty() || !self.shape.fits(after)
        };
        let (mut printed, mut noisy, mut stuck) = (Vec::new(), Vec::new(), 0);
        let mut rest = &cases[..];
        while noisy.len() < MANY / 2 && stuck < 2 && !rest.is_empty() {
            let batch = &rest[..rest.len().min(MANY)];
            let runs = run_each(runner, &fed(habits, batch), self.time_limit)?;
            rest = &rest[runs.len()..];
            for (case, run) in batch.iter().zip(runs) {
                stuck += usize::from(run.ending.excess.is_some());
                let has_spoken = run.succeeded() && !run.stdout.trim_ascii().is_empty();
                if let Some(halves) = habits.around_label(&run.stdout).filter(|_| has_spoken) {
                    noisy.extend(is_noisy(halves).then_some(printed.len()));
                    printed.push((case, case.answer(), run.stdout));
                }
            }
            if noisy.is_empty() {
                return Ok(None);
            }
        }

        let after_label = |output| habits.around_label(output).map_or(&[][..], |it| it[1]);
        let samples = printed
            .iter()
            .map(|(_, expected, output)| Sample { output: after_label(output), expected });
        let usual = if habits.label == Label::Refused { End::Last } else { End::First };
        let place = placing::choose(&samples.collect_vec(), &self.shape, usual);
        let Some((place, &first)) = place.zip(noisy.first()) else { return Ok(None) };
        let clean = |at: usize| {
            let (case, _, output) = &printed[at];
            let answer = place.answer(after_label(output));
            let is_labelled = habits.label != Label::Refused;
            let answer = if is_labelled { exam::labelled(1, &answer) } else { answer };
            (habits.feed(case.text()).into_owned(), answer)
        };
        let answer = clean(first).1;
        let extra = lines(&printed[first].2).filter(|line| !lines(&answer).contains(line));
        let extra = extra.take(3).map(Vec::from).collect();
        let cleaned = noisy.iter().rev().take(FEW).map(|&at| clean(at)).collect();
        Ok(Some(Debugging { place, extra, cleaned }))
    }

    /// Whether a program that was stopped while printing much only needed more time for that.
    pub fn floods<R: Runner>(
        &self,
        runner: &R,
        habits: &Habits,
        failure: &Attempt,
    ) -> Result<bool, R::Error> {
        if habits.floods || !is_drowned(&failure.execution) {
            return Ok(false);
        }
        let input = habits.feed(failure.input.text()).into_owned();
        Ok(run_each(runner, &[input], self.time_limit * LENIENCY)?[0].ending.excess.is_none())
    }
}

fn fed(habits: &Habits, cases: &[Input]) -> Vec<String> {
    cases.iter().map(|case| habits.feed(case.text()).into_owned()).collect()
}

/// Fresh runs, up to the first that has to be stopped.
fn run_each<R: Runner>(
    runner: &R,
    inputs: &[String],
    time: Duration,
) -> Result<Vec<Execution>, R::Error> {
    let has_ended = |run: &Execution| run.ending.excess.is_none();
    let input = &|at: usize| inputs[at].clone();
    let digest = &|_, run| Digest { wants_more: has_ended(&run), kept: run };
    let runs = runner.run(&Batch { count: inputs.len(), time, screens: false, input, digest })?;
    Ok(runs.into_iter().take_while_inclusive(has_ended).collect())
}
