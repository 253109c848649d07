//! A counterexample for a mistake, with no program to run.

use lab_kit::{Input, Mistakes, Problem, Trial};

/// Generated cases to look through for one that exposes a mistake.
const SEARCH: u64 = 4096;

/// A small input that a program with `mistakes` gets wrong, if the cases of `seed` lead to one.
pub fn expose(problem: &'static dyn Problem, mistakes: Mistakes, seed: u64) -> Option<Input> {
    let exposes =
        |input: &Input| input.outcome(mistakes).differs_from(&input.outcome(Mistakes::NONE));
    let found = (0..SEARCH).map(|index| problem.case(seed, index)).filter(exposes).take(8);
    let trial = |input: &Input| if exposes(input) { Trial::Fails } else { Trial::Passes };
    let shrunk = found.map(|input| lab_kit::shrink(problem, input, trial));
    shrunk.min_by_key(|input| input.text().len())
}
