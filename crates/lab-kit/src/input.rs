use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::cache::Cache;
use crate::log::{self, Facts, Log, Want};
use crate::{Halt, Mistakes, Outcome, Phrase, Recording, Trace, Witness, Writer};

/// A legal input of some problem, ready to be played. Clones are cheap, and share what they have
/// learnt: the right run is played once, and a mistaken one once while there is room to keep it.
#[derive(Clone)]
pub struct Input(Arc<Shared>);

struct Shared {
    written: Writer,
    case: Box<dyn Playable>,
    right: OnceLock<(Outcome, Facts)>,
    mistaken: Cache,
}

/// A case together with its model, with their types forgotten.
pub(crate) trait Playable: Send + Sync {
    fn play(&self, log: Log) -> (Result<String, Halt>, Log);

    fn write(&self, out: &mut Writer);

    /// The texts of the case's cuts, legal or not.
    fn cuts(&self) -> Box<dyn Iterator<Item = String>>;
}

impl Input {
    pub(crate) fn new(case: Box<dyn Playable>) -> Input {
        let mut written = Writer::default();
        case.write(&mut written);
        Input(Arc::new(Shared {
            written,
            case,
            right: OnceLock::new(),
            mistaken: Cache::default(),
        }))
    }

    /// The input in the official layout.
    pub fn text(&self) -> &str {
        &self.0.written.text
    }

    /// How many numbers it has. A symbol counts as one, also within a row.
    pub fn numbers(&self) -> usize {
        self.0.written.numbers
    }

    /// The right answer, with a line feed after each line. An answer of no lines is empty.
    pub fn answer(&self) -> String {
        match self.outcome(Mistakes::NONE) {
            Outcome::Answer(answer) => answer,
            Outcome::Halted(halt) => {
                panic!("a faithful model halted ({halt:?}) on\n{}", self.text())
            }
        }
    }

    /// What a program that makes `mistakes` does.
    pub fn outcome(&self, mistakes: Mistakes) -> Outcome {
        if mistakes == Mistakes::NONE {
            return self.right().0.clone();
        }
        self.0.mistaken.outcome(mistakes, || self.play(mistakes, Want::Nothing).0)
    }

    /// The same, with every frame on the way. A problem that does not
    /// [draw](crate::Problem#method.draws) gets one frame, with no cells, that says so.
    pub fn record(&self, mistakes: Mistakes) -> (Recording, Outcome) {
        let (outcome, log) = self.play(mistakes, Want::Frames);
        (log.recording.unwrap_or_else(Recording::of_nothing), outcome)
    }

    /// The same, with the named state after each phase.
    pub fn trace(&self, mistakes: Mistakes) -> (Trace, Outcome) {
        let (outcome, log) = self.play(mistakes, Want::States);
        (log.trace, outcome)
    }

    /// The best choice, for a problem that is a search. This plays the search again.
    pub fn witness(&self) -> Option<Witness> {
        self.facts().is_search.then(|| self.play(Mistakes::NONE, Want::Witness).1.witness)?
    }

    /// The work of the right run, the same on every machine: a unit for each number read, for each
    /// phase, and for whatever the model [counts](crate::Run::work), which is about one a cell.
    pub fn cost(&self) -> u64 {
        self.facts().work.saturating_add(self.numbers() as u64)
    }

    /// How many rounds the right run takes. A search has none, nor has a problem without frames.
    pub fn rounds(&self) -> Option<u64> {
        let facts = self.facts();
        facts.latest.filter(|_| !facts.is_search).map(|(round, _)| round as u64)
    }

    /// The point that the statement leaves open, if the answer to this input rests on one.
    pub fn open_question(&self) -> Option<&'static str> {
        self.open_question_phrase().map(Phrase::english)
    }

    /// The [`open_question`](Input::open_question) in both languages.
    pub fn open_question_phrase(&self) -> Option<Phrase> {
        self.facts().open_question
    }

    pub(crate) fn cuts(&self) -> Box<dyn Iterator<Item = String>> {
        self.0.case.cuts()
    }

    pub(crate) fn facts(&self) -> Facts {
        self.right().1
    }

    fn right(&self) -> &(Outcome, Facts) {
        self.0.right.get_or_init(|| {
            let (outcome, log) = self.play(Mistakes::NONE, Want::Nothing);
            (outcome, log.facts)
        })
    }

    fn play(&self, mistakes: Mistakes, want: Want) -> (Outcome, Log) {
        let (returned, log) = self.0.case.play(Log::new(mistakes, want));
        (log::outcome(returned), log)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}
