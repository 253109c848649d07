//! Which cases to run.

use itertools::Itertools;
use lab_kit::Input;

use super::profile::Profile;

/// Which cases to run.
pub struct Plan {
    /// The user's cases. They go first, so that a saved failure is retried at once.
    pub given: Vec<Case>,
    /// Whether to run only those, and show a failure without shrinking it.
    pub keep_whole: bool,
    /// The problem's own stored cases, in any order.
    pub fixtures: Vec<Case>,
    /// The same seed gives the same generated cases.
    pub seed: u64,
    /// How many to generate; by default, as many as the program's speed allows.
    pub count: Option<usize>,
}

/// An input, and where it came from.
#[derive(Clone)]
pub struct Case {
    /// Where it came from.
    pub origin: Origin,
    /// The input.
    pub input: Input,
}

/// Where a case came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From the user, under this name.
    Given(String),
    /// The fixture with this name.
    Fixture(String),
    /// The generated case with this number, from 1.
    Generated(usize),
    /// A generator of the largest inputs.
    Largest,
}

impl Plan {
    /// The small fixtures and the large ones, each from the shortest up.
    pub(super) fn fixtures_by_size(&self, profile: Profile) -> (Vec<Case>, Vec<Case>) {
        let cases = self.fixtures.iter().cloned().sorted_by_key(|case| case.input.text().len());
        cases.partition(|case| {
            // Cost is the model's work, and a model may count what a program would list one by one.
            // So a fixture's name can also say that it is heavy.
            let is_heavy = matches!(&case.origin, Origin::Fixture(it) if it.contains("largest"));
            !is_heavy && profile.is_small(&case.input)
        })
    }

    pub(super) fn small_fixtures(&self, profile: Profile) -> impl Iterator<Item = Input> + use<> {
        self.fixtures_by_size(profile).0.into_iter().map(|case| case.input)
    }
}
