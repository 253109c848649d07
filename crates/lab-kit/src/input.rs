use std::fmt;
use std::sync::Arc;

use crate::{Mistakes, Outcome, Recording};

/// A legal input of some problem, ready to be played. Clones are cheap.
#[derive(Clone)]
pub struct Input {
    pub(crate) text: Arc<str>,
    pub(crate) numbers: usize,
    pub(crate) case: Arc<dyn Playable>,
}

/// A case together with its model, with their types forgotten.
pub(crate) trait Playable: Send + Sync {
    fn play(&self, mistakes: Mistakes, wants_frames: bool) -> Played;

    /// The texts of the case's cuts, legal or not.
    fn cuts(&self) -> Box<dyn Iterator<Item = String>>;
}

pub(crate) struct Played {
    pub(crate) outcome: Outcome,
    pub(crate) recording: Option<Recording>,
    pub(crate) open_question: Option<&'static str>,
}

impl Input {
    /// The input in the official layout.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many numbers it has.
    pub fn numbers(&self) -> usize {
        self.numbers
    }

    /// The right answer, final line feed included.
    pub fn answer(&self) -> String {
        match self.outcome(Mistakes::NONE) {
            Outcome::Answer(answer) => answer,
            Outcome::Halted(halt) => panic!("a faithful model halted ({halt:?}) on\n{}", self.text),
        }
    }

    /// What a program that makes `mistakes` does.
    pub fn outcome(&self, mistakes: Mistakes) -> Outcome {
        self.case.play(mistakes, false).outcome
    }

    /// The same, with every frame on the way.
    pub fn record(&self, mistakes: Mistakes) -> (Recording, Outcome) {
        let played = self.case.play(mistakes, true);
        (played.recording.expect("every model sets its scene"), played.outcome)
    }

    /// The point that the statement leaves open, if the answer to this input rests on one.
    pub fn open_question(&self) -> Option<&'static str> {
        self.case.play(Mistakes::NONE, false).open_question
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}
