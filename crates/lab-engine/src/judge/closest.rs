//! A lead for a program that no known mistake explains: the one that it most often answers like.
//!
//! The cases are taken as they come. Chosen where a mistake shows, they would flatter it.

use std::cmp::Reverse;

use itertools::Itertools;
use lab_kit::Mistakes;

use super::session::{Pace, Process};
use super::verdict::Behaviour;
use super::{Attempt, Session, Verdict};
use crate::Runner;

/// A known mistake that gives the program's own wrong answer on most of the cases that it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closest {
    /// Its index among the problem's mistakes.
    pub mistake: usize,
    /// The failing cases on which it does.
    pub fits: usize,
    /// The failing cases that were tried.
    pub of: usize,
}

/// Generated cases to draw on.
const POOL: u64 = 768;
/// Failures that are enough to tell by.
const ENOUGH: usize = 24;
/// Unrelated faults share answers such as 0 and -1, so a lead must foresee this many different ones.
const DISTINCT: usize = 5;

/// Runs small cases of every shape until enough have failed, within a third of the time left.
pub fn survey<R: Runner>(
    session: &Session<R>,
    seed: u64,
    pace: Pace,
) -> Result<Vec<Attempt>, R::Error> {
    let until = session.spent() + session.time_left(pace) / 3;
    // Sizes grow with the index, and an odd stride mixes them.
    let cases = (0..POOL).map(|index| session.problem.case(seed.wrapping_add(2), index * 37));
    let cases = cases.filter(|it| session.is_small(it));
    let mut surveyed = Vec::new();
    // In whole chunks, so that the number of jobs changes nothing.
    for chunk in &cases.unique_by(|it| it.text().to_owned()).chunks(16) {
        let chunk = chunk.collect_vec();
        let inputs = chunk.iter().collect_vec();
        surveyed.extend(session.attempts(Process::Warm, &inputs, pace.patience, Attempt::ended)?);
        let failures = surveyed.iter().filter(|it| it.verdict != Verdict::Ac).count();
        if failures >= ENOUGH || session.spent() >= until || !surveyed.iter().all(Attempt::ended) {
            break;
        }
    }
    Ok(surveyed)
}

/// The one mistake that fits the most of the failures in a survey, if it fits most of them.
pub fn closest(mistakes: usize, surveyed: &[Attempt]) -> Option<Closest> {
    let failures = surveyed.iter().filter(|it| it.verdict != Verdict::Ac).collect_vec();
    let foreseen = |mistake| {
        let predicted = |it: &Attempt| it.input.outcome(Mistakes::only(mistake));
        let wrong = failures.iter().filter(|it| it.verdict == Verdict::Wa);
        let fitting =
            wrong.filter(|it| Behaviour::predicted_by(&predicted(it)) == Some(it.behaviour()));
        (mistake, fitting.map(|it| it.behaviour()).collect_vec())
    };
    let mut ranked = (0..mistakes).map(foreseen).sorted_by_key(|(_, it)| Reverse(it.len()));
    let (mistake, answers) = ranked.next()?;
    let (fits, of) = (answers.len(), failures.len());
    let stands_out = ranked.next().is_none_or(|(_, rival)| rival.len() < fits);
    (2 * fits > of && stands_out && answers.iter().unique().count() >= DISTINCT)
        .then_some(Closest { mistake, fits, of })
}
