//! Tests a program against a reference, on inputs from a generator.
//!
//! Nothing is known of the problem, so an input cannot be shrunk and stay legal. Instead the search
//! goes on past the first failure, and tries whichever later inputs are shorter.

mod party;
mod search;
mod trial;

use std::time::Duration;

pub use party::Party;
use trial::{Halt, Trial};

use crate::judge::{Event, Repeats, Verdict};
use crate::{Execution, Runner};

/// The programs that take part, but for the generator.
pub struct Contest<'a, R> {
    /// The one on trial.
    pub program: Party<'a, R>,
    /// The one whose answers are taken as right.
    pub reference: Party<'a, R>,
    /// Hears of progress.
    pub listener: &'a dyn Fn(Event),
}

/// Which seeds to try.
#[derive(Clone, Copy)]
pub struct Seeds {
    /// The first. The others count up from it.
    pub first: u64,
    /// How many at most; by default [`Seeds::USUAL`], or as many as fit in [`Seeds::BUDGET`].
    pub count: Option<usize>,
}

impl Seeds {
    /// How many are tried by default.
    pub const USUAL: usize = 1000;
    /// How many more are tried after the first failure, for a shorter one.
    pub const AFTER_FAILURE: usize = 500;
    /// The time that all runs together may be charged, where no count is given.
    pub const BUDGET: Duration = Duration::from_secs(60);

    /// The seed of the case with this index.
    pub fn nth(self, index: usize) -> u64 {
        self.first.wrapping_add(index as u64)
    }
}

/// An input.
#[derive(Clone, Debug)]
pub struct Case {
    /// What the generator was given; `None` if the input is the user's.
    pub seed: Option<u64>,
    /// What a program reads.
    pub text: String,
}

impl Case {
    /// A judge's lines end with a line feed alone, and on Windows a generator's do not.
    fn new(seed: Option<u64>, text: &str) -> Case {
        Case { seed, text: text.replace("\r\n", "\n") }
    }
}

/// What came of a test that could be carried out.
#[derive(Debug, Default)]
pub struct Outcome {
    /// The cases run, up to and including the first failure.
    pub cases: usize,
    /// The inputs generated, which includes those after it.
    pub generated: usize,
    /// How many different ones there were.
    pub distinct: usize,
    /// How many were to be generated, if the budget ran out first.
    pub stopped_short_of: Option<usize>,
    /// The longest that a fresh process of the program took.
    pub slowest: Duration,
    /// The most memory that one took.
    pub peak_bytes: u64,
    /// The shortest failure; `None` if the program is accepted.
    pub failure: Option<Failure>,
}

/// A case on which a fresh process of the program failed.
#[derive(Debug)]
pub struct Failure {
    /// The case.
    pub case: Case,
    /// What the reference printed.
    pub expected: Vec<u8>,
    /// What the program did.
    pub execution: Execution,
    /// What that amounts to.
    pub verdict: Verdict,
    /// How often it failed on this case.
    pub repeats: Repeats,
    /// Whether the generator, given the same seed again, made another input.
    pub seed_is_ignored: bool,
}

/// Why the program could not be tested.
#[derive(Debug)]
pub enum Fault {
    /// The generator ended badly on this seed.
    GeneratorFailed(u64, Execution),
    /// What it printed for this seed is not UTF-8.
    NotText(u64),
    /// The reference ended badly.
    ReferenceFailed(Case, Execution),
    /// Two runs of the reference gave different answers.
    ReferenceWavers(Case),
}

/// The outer error is the machine's.
pub type Tested<E> = Result<Result<Outcome, Box<Fault>>, E>;

impl<'a, R: Runner> Contest<'a, R> {
    /// Looks for the shortest failure. The `generator` is fed each seed in decimal.
    pub fn stress<G>(mut self, mut generator: Party<G>, seeds: Seeds) -> Tested<R::Error>
    where
        G: Runner<Error = R::Error>,
    {
        self.conclude(|trial| search::search(trial, &mut generator, seeds))
    }

    /// Runs one input.
    pub fn only(mut self, text: &str) -> Tested<R::Error> {
        let case = [Case::new(None, text)];
        self.conclude(|trial| {
            let failure = trial.first_failure(&case, false)?.map(|(_, failure)| failure);
            Ok(Outcome { cases: 1, failure, ..Outcome::default() })
        })
    }

    /// Does the `work`, and starts it over if a worker proves misleading: what passed in that one
    /// is worth nothing.
    fn conclude(
        &mut self,
        mut work: impl FnMut(&mut Trial<'_, 'a, R>) -> Result<Outcome, Halt<R::Error>>,
    ) -> Tested<R::Error> {
        loop {
            let mut trial = Trial::new(self);
            match work(&mut trial).and_then(|outcome| trial.finish(outcome)) {
                Ok(outcome) => return Ok(Ok(outcome)),
                Err(Halt::Fault(fault)) => return Ok(Err(fault)),
                Err(Halt::Machine(error)) => return Err(error),
                Err(Halt::Misled) => {}
            }
        }
    }
}
