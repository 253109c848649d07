//! Makes an input easy to trace by hand: few numbers, and few rounds.

use std::ops::ControlFlow::{self, Break, Continue};

use itertools::{Itertools, chain};
use lab_kit::{Input, Problem, Trial};

use super::profile::is_short;

/// A round is about as much to trace as this many numbers are to read.
const ROUND: usize = 4;
/// An input that takes no more effort than this needs no better start.
const EASY: usize = 36;
/// Generated cases to look through for a better start...
const POOL: u64 = 1024;
/// ...and the most of them to try.
const HUNT: usize = 600;
/// A run of no more rounds than this is not worth ending sooner.
pub const BRIEF: u64 = 3;

/// How much work it is for a person to trace an input.
pub fn effort(input: &Input) -> usize {
    input.numbers() + ROUND * input.rounds().unwrap_or(0) as usize
}

/// The easiest failing input reached from `starts`, of which there is at least one and all fail.
/// `trial` sees only legal inputs.
pub fn minimise(
    problem: &'static dyn Problem,
    seed: u64,
    starts: &[&Input],
    trial: impl FnMut(&Input) -> Trial,
) -> Input {
    let mut minimiser = Minimiser { problem, best: starts[0].clone(), trial };
    let _ = minimiser.run(seed, &starts[1..]);
    minimiser.best
}

struct Minimiser<F> {
    problem: &'static dyn Problem,
    best: Input,
    trial: F,
}

impl<F: FnMut(&Input) -> Trial> Minimiser<F> {
    fn run(&mut self, seed: u64, others: &[&Input]) -> ControlFlow<()> {
        // Shrinking a large case stalls, and spends the budget on the way.
        let hunts_first = self.best.numbers() > 2 * EASY;
        if hunts_first {
            self.first_failing(self.fresh_starts(seed))?;
        }
        for start in chain([&self.best.clone()], others.iter().copied()) {
            self.shrink(start.clone(), usize::MAX)?;
        }
        let mut has_moved = self.best.rounds().is_some_and(|rounds| rounds > BRIEF);
        if !hunts_first && effort(&self.best) > EASY {
            has_moved |= self.first_failing(self.fresh_starts(seed))?;
        }
        // So far a cut was welcome even if it made the run longer.
        while has_moved {
            self.shrink(self.best.clone(), effort(&self.best))?;
            has_moved = self.first_failing(self.shorter_runs())?;
        }
        Continue(())
    }

    /// Keeps the easiest failure on the way down from `start`, trying none harder than `most`.
    fn shrink(&mut self, start: Input, most: usize) -> ControlFlow<()> {
        let mut flow = Continue(());
        lab_kit::shrink(self.problem, start, |input| {
            let trial = if effort(input) > most { Trial::Passes } else { (self.trial)(input) };
            let size = |it: &Input| (effort(it), it.text().len());
            match trial {
                Trial::Fails if size(input) <= size(&self.best) => self.best = input.clone(),
                Trial::OutOfBudget => flow = Break(()),
                _ => {}
            }
            trial
        });
        flow
    }

    /// Generated cases that are much easier than the best.
    fn fresh_starts(&self, seed: u64) -> Vec<Input> {
        let most = effort(&self.best) * 2 / 3;
        let pool = (0..POOL).map(|index| self.problem.case(seed.wrapping_add(1), index));
        let easier = pool.filter(|it| it.numbers() <= most && is_short(it) && effort(it) <= most);
        let easier = easier.unique_by(|it| it.text().to_owned()).take(HUNT);
        easier.sorted_by_key(effort).collect()
    }

    /// The best with one number nudged so that its run ends much sooner. Where a game lasts until
    /// something happens, smaller numbers do not make it shorter, and a larger one may.
    fn shorter_runs(&self) -> Vec<Input> {
        let rounds = self.best.rounds().unwrap_or(0);
        if rounds <= BRIEF || !is_short(&self.best) {
            return Vec::new();
        }
        let words = &self.best.text().split_whitespace().collect_vec();
        let numbers = words.iter().enumerate().filter_map(|(at, it)| Some((at, it.parse().ok()?)));
        let nudged = numbers.flat_map(|(at, number): (usize, i64)| {
            let (before, after) = (words[..at].join(" "), words[at + 1..].join(" "));
            [-2, -1, 1, 2, 3].map(|by| format!("{before} {} {after}", number + by))
        });
        let legal = nudged.filter_map(|text| self.problem.validate(&text).ok());
        let shorter = legal.filter(|it| it.rounds().is_some_and(|it| 4 * it <= 3 * rounds));
        shorter.sorted_by_key(effort).collect()
    }

    /// Moves to the first of `inputs` that fails, if one does.
    fn first_failing(&mut self, inputs: Vec<Input>) -> ControlFlow<(), bool> {
        for input in inputs {
            match (self.trial)(&input) {
                Trial::Fails => {
                    self.best = input;
                    return Continue(true);
                }
                Trial::Passes => {}
                Trial::OutOfBudget => return Break(()),
            }
        }
        Continue(false)
    }
}
