//! Whether a program's input reaches it, and whether another way of giving it does better.

use itertools::Itertools;

use crate::Execution;

/// What a program did on a few cases with different answers.
pub struct Heard {
    pub(super) runs: Vec<Execution>,
    /// How many printed the right answer, anywhere.
    pub(super) answered: usize,
}

/// How much better one way of running a program is than another, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    /// It did the same whatever the case, and now does something else.
    Changed,
    /// It did the same whatever the case, and now what it prints depends on the case.
    Varied,
    /// It now prints right answers.
    Answered,
}

/// One right answer may be luck.
const ENOUGH: usize = 2;

impl Heard {
    /// Whether nothing shows that the cases reached it.
    pub fn is_deaf(&self) -> bool {
        self.is_constant() || self.answered < ENOUGH
    }

    /// `None` unless it is plainly better than `before`. Outputs that merely differ prove nothing,
    /// since they may hold a time or an address.
    pub fn gain_over(&self, before: &Heard) -> Option<Gain> {
        if before.is_deaf() && !self.is_deaf() {
            Some(Gain::Answered)
        } else if !before.is_constant() || self.conduct().eq(before.conduct()) {
            None
        } else if self.runs.iter().map(|run| &run.stdout).all_equal() {
            Some(Gain::Changed)
        } else {
            Some(Gain::Varied)
        }
    }

    fn is_constant(&self) -> bool {
        self.conduct().all_equal()
    }

    /// How far a run got before it was stopped is chance, and so is a thread's number in an error.
    fn conduct(&self) -> impl Iterator<Item = impl PartialEq> {
        self.runs.iter().map(|Execution { ending, stdout, stderr }| {
            let message = stderr.iter().filter(|byte| !byte.is_ascii_digit());
            ending.excess.is_none().then(|| (ending.exit, stdout, message.collect_vec()))
        })
    }
}
