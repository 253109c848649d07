//! Several cases in one input, as in the exam, where what one leaves behind can spoil the next.

use std::time::Duration;

use itertools::Itertools;
use lab_kit::{Input, Trial};

use super::{End, Habits, exam};
use crate::judge::{Plan, Session, Stage, Verdict};
use crate::{Batch, Digest, Execution, Runner};

/// One run on some cases in the exam's form.
pub struct Sitting {
    /// In their order.
    pub cases: Vec<Input>,
    /// All of them as one input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did, less any extra output that is set aside.
    pub execution: Execution,
    /// What that amounts to.
    pub verdict: Verdict,
}

impl Sitting {
    /// Judges a run on `cases`.
    pub fn new(cases: &[Input], execution: Execution) -> Sitting {
        let input = exam::paper(cases.iter().map(Input::text));
        let answers = (1..).zip(cases).map(|(at, it)| exam::labelled(at, it.answer().as_bytes()));
        let expected = String::from_utf8(answers.concat()).expect("answers are text");
        let verdict = Verdict::of(&execution, &expected);
        Sitting { cases: cases.to_vec(), input, expected, execution, verdict }
    }
}

/// What came of putting together cases that each pass alone.
#[derive(Default)]
pub struct Together {
    /// How many inputs were run.
    pub inputs: usize,
    /// The smallest that failed.
    pub failure: Option<Sitting>,
    /// Whether that fails every time.
    pub repeats: bool,
}

/// The inputs to make, and the time after which no more are started.
const INPUTS: usize = 120;
const SEARCHING: Duration = Duration::from_secs(20);
const SHRINKING: Duration = Duration::from_secs(20);
/// The most cases in one input.
const LONGEST: usize = 10;

/// Runs `cases` as one input. The session's runner is the program as it is.
pub fn sit<R: Runner>(
    session: &Session<R>,
    habits: &Habits,
    cases: &[Input],
) -> Result<Sitting, R::Error> {
    Hall { session, habits }.sit(cases, false)
}

/// Looks for an input of several cases that fails, for a program that has passed the plan's own
/// cases and `generated` more. With `keep_whole`, the plan's cases are the one input.
pub fn together<R: Runner>(
    session: &Session<R>,
    habits: &Habits,
    plan: &Plan,
    generated: usize,
) -> Result<Together, R::Error> {
    // What is printed between two labels then belongs to neither case for certain.
    if habits.place.as_ref().is_some_and(|it| it.end == End::Last || it.after.is_some()) {
        return Ok(Together::default());
    }
    let (hall, papers) = (Hall { session, habits }, papers(session, plan, generated));
    session.begin(Stage::Together, Some(papers.len()));
    let (mut inputs, mut spent) = (0, Duration::ZERO);
    for paper in &papers {
        inputs += 1;
        let screened = hall.sit(paper, true)?;
        spent += screened.execution.ending.elapsed;
        if screened.verdict != Verdict::Ac {
            let was_warm = session.runner.is_screening();
            let again = hall.sit(paper, false)?;
            let repeats = again.verdict != Verdict::Ac;
            if repeats || !(was_warm || screened.verdict == Verdict::Tle) {
                let failure = match repeats {
                    true if !plan.keep_whole => hall.shrink(again)?,
                    true => again,
                    false => screened,
                };
                return Ok(Together { inputs, failure: Some(failure), repeats });
            }
            session.runner.stop_screening();
        }
        if spent > SEARCHING {
            break;
        }
    }
    Ok(Together { inputs, ..Together::default() })
}

/// Pairs first, then longer ones. Each mixes sizes, as what a large case leaves in an array shows
/// in a smaller one after it.
fn papers<R: Runner>(session: &Session<R>, plan: &Plan, generated: usize) -> Vec<Vec<Input>> {
    let given = plan.given.iter().map(|case| case.input.clone()).collect_vec();
    let given = Vec::from_iter((given.len() > 1).then_some(given));
    if plan.keep_whole {
        return given;
    }
    let indices = (0..generated).step_by(generated.div_ceil(4 * INPUTS).max(1));
    let generated = indices.map(|index| session.problem.case(plan.seed, index as u64));
    let fixtures = plan.fixtures.iter().map(|case| case.input.clone());
    let pool = fixtures.chain(generated).filter(|it| session.is_small(it)).collect_vec();
    // Steps of the golden ratio land far apart, and in time everywhere.
    let mut drawn = (0..).map(|turn| {
        pool[((f64::from(turn) * 0.618_033_988_75).fract() * pool.len() as f64) as usize].clone()
    });
    let lengths = (0..INPUTS.min(pool.len())).map(|at| 2 + at * (LONGEST - 1) / INPUTS);
    lengths.map(|length| drawn.by_ref().take(length).collect()).chain(given).collect()
}

struct Hall<'a, R> {
    session: &'a Session<'a, R>,
    habits: &'a Habits,
}

impl<R: Runner> Hall<'_, R> {
    /// Each case brings its own time.
    fn sit(&self, cases: &[Input], screens: bool) -> Result<Sitting, R::Error> {
        let paper = exam::paper(cases.iter().map(Input::text));
        let mut runs = self.session.runner.run(&Batch {
            count: 1,
            time: self.session.time_limit * cases.len() as u32,
            screens,
            input: &|_| paper.clone(),
            digest: &|_, kept| Digest { kept, wants_more: true },
        })?;
        let mut execution = runs.pop().expect("a runner runs at least one");
        if execution.succeeded()
            && let Some(answers) = self.answers(&execution.stdout, cases.len())
        {
            execution.stdout = answers;
        }
        Ok(Sitting::new(cases, execution))
    }

    /// `output` less what is set aside. `None` if nothing is, or if a label is missing.
    fn answers(&self, mut output: &[u8], count: usize) -> Option<Vec<u8>> {
        let (place, mut answers) = (self.habits.place.as_ref()?, Vec::new());
        for number in (1..=count).rev() {
            let [before, after] = exam::around_label(output, number)?;
            answers.push(exam::labelled(number, &place.answer(after)));
            output = before;
        }
        Some(answers.into_iter().rev().concat())
    }

    /// Leaves out cases, and then shrinks each that is left, so long as it still passes alone.
    fn shrink(&self, first: Sitting) -> Result<Sitting, R::Error> {
        self.session.begin(Stage::Shrinking, None);
        let (mut cases, mut spent, mut trouble) = (first.cases.clone(), Duration::ZERO, None);
        let mut trial = |cases: &[Input], verdict| {
            if spent > SHRINKING || trouble.is_some() {
                return Trial::OutOfBudget;
            }
            let sitting = self.sit(cases, true).map_err(|error| trouble = Some(error));
            spent += sitting.as_ref().map_or(Duration::ZERO, |it| it.execution.ending.elapsed);
            if sitting.is_ok_and(|it| it.verdict == verdict) { Trial::Fails } else { Trial::Passes }
        };
        for at in (0..cases.len()).rev() {
            let fewer = [&cases[..at], &cases[at + 1..]].concat();
            if fewer.len() > 1 && trial(&fewer, first.verdict) == Trial::Fails {
                cases = fewer;
            }
        }
        // A smaller case can make room for its neighbour to shrink further, so go round twice.
        for at in (0..cases.len()).rev().cycle().take(2 * cases.len()) {
            cases[at] = lab_kit::shrink(self.session.problem, cases[at].clone(), |case| {
                let mut changed = cases.clone();
                changed[at] = case.clone();
                match trial(&changed, first.verdict) {
                    Trial::Fails if case.open_question().is_some() => Trial::Passes,
                    Trial::Fails => trial(&changed[at..=at], Verdict::Ac),
                    other => other,
                }
            });
        }
        trouble.map_or(Ok(()), Err)?;

        for alone in cases.chunks(1) {
            if self.sit(alone, false)?.verdict != Verdict::Ac {
                return Ok(first);
            }
        }
        let small = self.sit(&cases, false)?;
        Ok(if small.verdict == first.verdict { small } else { first })
    }
}
