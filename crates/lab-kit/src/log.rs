//! What a run keeps while its model plays. Nothing here is generic, so it is compiled once.

use crate::{Halt, Mistakes, Outcome, Phrase, Recording, Trace, Witness};

/// What is wanted of a run besides its outcome.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    Nothing,
    Frames,
    States,
    Witness,
}

/// What every run notes, whatever is wanted of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facts {
    pub(crate) work: u64,
    /// The round and the phase of the latest frame.
    pub(crate) latest: Option<(i64, &'static str)>,
    pub(crate) draws: bool,
    pub(crate) is_search: bool,
    pub(crate) open_question: Option<Phrase>,
}

pub(crate) struct Log {
    pub(crate) mistakes: Mistakes,
    pub(crate) want: Want,
    pub(crate) budget: u64,
    pub(crate) spent: u64,
    pub(crate) facts: Facts,
    pub(crate) recording: Option<Recording>,
    pub(crate) trace: Trace,
    pub(crate) witness: Option<Witness>,
}

impl Log {
    /// What a mistaken run may spend, unless its model allows more.
    const BUDGET: u64 = 1_000_000;

    pub(crate) fn new(mistakes: Mistakes, want: Want) -> Log {
        Log {
            mistakes,
            want,
            budget: Log::BUDGET,
            spent: 0,
            facts: Facts::default(),
            recording: None,
            trace: Trace::default(),
            witness: None,
        }
    }
}

/// What a program prints, given what its model returned.
pub(crate) fn outcome(returned: Result<String, Halt>) -> Outcome {
    match returned {
        Ok(lines) if lines.is_empty() => Outcome::Answer(lines),
        Ok(lines) => Outcome::Answer(lines + "\n"),
        Err(halt) => Outcome::Halted(halt),
    }
}
