//! A counterexample for a mistake, with no program to run.

use itertools::Itertools;
use lab_kit::{Input, Mistakes, Problem, Trial};

use super::minimise::minimise;

/// Generated cases to look through for one that exposes a mistake.
const SEARCH: u64 = 4096;

/// A small input that a program with `mistakes` gets wrong, if the cases of `seed` lead to one.
pub fn expose(problem: &'static dyn Problem, mistakes: Mistakes, seed: u64) -> Option<Input> {
    let exposes =
        |input: &Input| input.outcome(mistakes).differs_from(&input.outcome(Mistakes::NONE));
    let found =
        (0..SEARCH).map(|index| problem.case(seed, index)).filter(exposes).take(8).collect_vec();
    let trial = |input: &Input| if exposes(input) { Trial::Fails } else { Trial::Passes };
    (!found.is_empty()).then(|| minimise(problem, seed, &found.iter().collect_vec(), trial))
}
