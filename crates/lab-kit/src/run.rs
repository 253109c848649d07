use std::marker::PhantomData;

use crate::log::{Log, Want};
use crate::{
    Mistake, Mistakes, Phase, Phrase, Recording, Scene, Sketch, State, Text, Witness, words,
};

/// How a model's run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It prints this, with a line feed after each line.
    Answer(String),
    /// It stops without an answer. Only a run with a mistake does.
    Halted(Halt),
}

/// Why a mistaken run gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A real program would crash here.
    Crash,
    /// A real program would certainly never end.
    Endless,
    /// There is no telling what a real program would do: the run outgrew its budget, or reached a
    /// state that programs with the same mistake treat in different ways.
    Unknown,
}

impl Outcome {
    /// Whether a program could be seen to behave as one of the two and not as the other.
    pub fn differs_from(&self, other: &Outcome) -> bool {
        self != other && ![self, other].contains(&&Outcome::Halted(Halt::Unknown))
    }
}

/// What a model is asked for besides the answer: the mistakes to make, and what to record.
pub struct Run<M> {
    pub(crate) log: Log,
    kind: PhantomData<M>,
}

impl<M: Mistake> Run<M> {
    /// A run by the true rules that records nothing, for a generator that aims by simulating.
    pub fn faithful() -> Run<M> {
        Run::new(Log::new(Mistakes::NONE, Want::Nothing))
    }

    pub(crate) fn new(log: Log) -> Run<M> {
        Run { log, kind: PhantomData }
    }

    /// Whether this run makes `mistake`.
    pub fn makes(&self, mistake: M) -> bool {
        self.log.mistakes.contains(mistake.index())
    }

    /// Counts work toward the input's [cost](crate::Input::cost), at about one unit a cell.
    pub fn work(&mut self, units: usize) {
        self.log.facts.work = self.log.facts.work.saturating_add(units as u64);
    }

    /// Counts [`work`](Run::work) that a mistake can make unbounded. A run with a mistake is
    /// stopped after a million such units; a faithful one never is.
    pub fn spend(&mut self, units: usize) -> Result<(), Halt> {
        self.work(units);
        let log = &mut self.log;
        log.spent = log.spent.saturating_add(units as u64);
        if log.spent > log.budget && log.mistakes != Mistakes::NONE {
            return Err(Halt::Unknown);
        }
        Ok(())
    }

    /// Lets a mistaken run [`spend`](Run::spend) `units` in all, for a search that needs more than
    /// the million.
    pub fn allow(&mut self, units: u64) {
        self.log.budget = units;
    }

    /// Like [`leaves_unsettled`](Run::leaves_unsettled), in English alone.
    pub fn leaves_open(&mut self, question: &'static str) {
        self.leaves_unsettled(words::in_english(question));
    }

    /// Notes that the answer rests on a point that the statement leaves open, given as a sentence.
    pub fn leaves_unsettled(&mut self, question: Phrase) {
        self.log.facts.open_question = Some(question);
    }

    /// Gives the best choice of a search, which the frames then play out. A search gives one on
    /// every input, if only to say that nothing succeeds. `describe` is called only on request.
    pub fn witness(&mut self, describe: impl FnOnce() -> Witness) {
        self.log.facts.is_search = true;
        if self.log.want == Want::Witness {
            self.log.witness = Some(describe());
        }
    }

    /// Sets the scene, before the first frame. `describe` is called only when recording. A model
    /// with nothing to draw sets none.
    pub fn scene(&mut self, describe: impl FnOnce() -> Scene) {
        self.log.facts.draws = true;
        if self.log.want == Want::Frames {
            self.log.recording = Some(Recording::new(describe()));
        }
    }

    /// Ends a phase; round 0 is the start. `draw` is called only when recording. It updates the
    /// previous frame's board, adds marks, and returns the caption.
    pub fn phase(&mut self, round: i64, phase: &Phase, draw: impl FnOnce(&mut Sketch) -> Text) {
        if let Some(recording) = self.end(round, phase.name) {
            let caption = draw(recording.sketch());
            recording.add(round, phase, &caption);
        }
    }

    /// Like [`phase`](Run::phase), in English alone.
    pub fn frame(
        &mut self,
        round: i64,
        phase: &'static str,
        draw: impl FnOnce(&mut Sketch) -> String,
    ) {
        if let Some(recording) = self.end(round, phase) {
            let caption = Text::of(draw(recording.sketch()));
            recording.add(round, &Phase::in_english(phase), &caption);
        }
    }

    fn end(&mut self, round: i64, phase: &'static str) -> Option<&mut Recording> {
        self.work(1);
        self.log.facts.latest = Some((round, phase));
        self.log.recording.as_mut()
    }

    /// Names the variables as they stand after the latest [`phase`](Run::phase), whose round and
    /// name they share. Call it once after every frame, or never. `name` is called only when
    /// [tracing](crate::Input::trace).
    pub fn state(&mut self, mut name: impl FnMut(&mut State)) {
        if self.log.want == Want::States {
            let (round, phase) = self.log.facts.latest.expect("a state follows its frame");
            self.log.trace.add(round, phase, &mut name);
        }
    }
}
