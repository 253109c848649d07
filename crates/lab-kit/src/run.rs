use std::marker::PhantomData;

use crate::{Mistake, Mistakes, Recording, Scene, Sketch};

/// How a model's run ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It prints this, final line feed included.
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

/// What a model is asked for besides the answer: the mistakes to make and the frames to record.
pub struct Run<M> {
    mistakes: Mistakes,
    budget: u64,
    wants_frames: bool,
    pub(crate) recording: Option<Recording>,
    pub(crate) open_question: Option<&'static str>,
    kind: PhantomData<M>,
}

impl<M: Mistake> Run<M> {
    /// What a mistaken run may [`spend`](Run::spend).
    const BUDGET: u64 = 1_000_000;

    /// A run by the true rules that records nothing, for a generator that aims by simulating.
    pub fn faithful() -> Run<M> {
        Run::new(Mistakes::NONE, false)
    }

    pub(crate) fn new(mistakes: Mistakes, wants_frames: bool) -> Run<M> {
        Run {
            mistakes,
            budget: Self::BUDGET,
            wants_frames,
            recording: None,
            open_question: None,
            kind: PhantomData,
        }
    }

    /// Whether this run makes `mistake`.
    pub fn makes(&self, mistake: M) -> bool {
        self.mistakes.contains(mistake.index())
    }

    /// Charges for work that only a mistake can make unbounded, at about one unit a cell. A run
    /// with a mistake has a million units; a faithful one is never stopped.
    pub fn spend(&mut self, units: usize) -> Result<(), Halt> {
        if self.mistakes != Mistakes::NONE {
            self.budget = self.budget.checked_sub(units as u64).ok_or(Halt::Unknown)?;
        }
        Ok(())
    }

    /// Notes that the answer rests on a point that the statement leaves open, given as a sentence.
    pub fn leaves_open(&mut self, question: &'static str) {
        self.open_question = Some(question);
    }

    /// Sets the scene, before the first frame. `describe` is called only when recording.
    pub fn scene(&mut self, describe: impl FnOnce() -> Scene) {
        self.recording = self.wants_frames.then(|| Recording::new(describe()));
    }

    /// Records the state after a phase; round 0 is the start. `draw` is called only when
    /// recording. It updates the previous frame's board, adds marks, and returns the caption.
    pub fn frame(
        &mut self,
        round: i64,
        phase: &'static str,
        draw: impl FnOnce(&mut Sketch) -> String,
    ) {
        if let Some(recording) = &mut self.recording {
            recording.add(round, phase, draw);
        }
    }
}
