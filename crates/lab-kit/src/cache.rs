//! The outcomes of one input under sets of mistakes.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use crate::{Mistakes, Outcome};

/// Once full it keeps what it has. Diagnosis goes round the same sets in the same order, so
/// dropping the oldest would drop each just before it is wanted.
#[derive(Default)]
pub(crate) struct Cache(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    outcomes: HashMap<Mistakes, Outcome>,
    bytes: usize,
}

impl Cache {
    /// Room for every pair of 64 mistakes, when answers are short.
    const BYTES: usize = 256 << 10;

    /// The kept outcome, or else `play`'s. Other callers do not wait while it plays.
    pub(crate) fn outcome(&self, mistakes: Mistakes, play: impl FnOnce() -> Outcome) -> Outcome {
        if let Some(outcome) = self.kept().outcomes.get(&mistakes) {
            return outcome.clone();
        }
        let outcome = play();
        let text = if let Outcome::Answer(answer) = &outcome { answer.len() } else { 0 };
        let mut kept = self.kept();
        let bytes = kept.bytes + size_of::<(Mistakes, Outcome)>() + text;
        if bytes <= Cache::BYTES && kept.outcomes.insert(mistakes, outcome.clone()).is_none() {
            kept.bytes = bytes;
        }
        outcome
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().expect("no model runs under the lock")
    }
}
