//! A run, or a right run beside a mistaken one, and the ways to show it.
//!
//! Everything is drawn from a problem's recording. Nothing here knows one problem from another.

mod area;
pub mod json;
mod line;
mod moment;
pub mod page;
mod panel;
pub mod plain;
pub mod terminal;
mod tint;
mod words;

use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use lab_engine::replay::{Step, pair, single};
use lab_kit::{
    About, Frame, Input, MistakeInfo, Mistakes, Outcome, Piece, Problem, Recording, Scene,
};

/// One or two runs of an input on a common timeline.
pub struct Replay {
    about: About,
    /// Already escaped.
    input_name: String,
    mistakes: Vec<MistakeInfo>,
    /// The right run, then the mistaken one if there are mistakes.
    runs: Vec<Run>,
    /// Step 0 is the start.
    steps: Vec<Step>,
    /// Every kind of piece that appears.
    pieces: Vec<&'static Piece>,
}

struct Run {
    recording: Recording,
    outcome: Outcome,
}

impl Replay {
    pub fn record(
        problem: &dyn Problem,
        input_name: String,
        input: &Input,
        mistakes: Mistakes,
    ) -> Replay {
        let runs = [Mistakes::NONE, mistakes].into_iter().dedup().map(|mistakes| {
            let (recording, outcome) = input.record(mistakes);
            Run { recording, outcome }
        });
        let runs = runs.collect_vec();
        let steps = match &runs[..] {
            [right, mistaken] => pair(&right.recording, &mistaken.recording),
            _ => single(&runs[0].recording),
        };
        let mut pieces = Vec::new();
        for Run { recording, .. } in &runs {
            for mark in chain(&recording.scene().fixed, recording.frames().flat_map(|it| it.marks))
            {
                if place_of(&pieces, mark.piece).is_none() {
                    pieces.push(mark.piece);
                }
            }
        }
        let mistakes = mistakes.indices().map(|index| problem.mistakes()[index]).collect();
        Replay { about: *problem.about(), input_name, mistakes, runs, steps, pieces }
    }

    /// The step to show first: where the runs part, be it only at the very end.
    pub fn opening(&self) -> usize {
        let at_the_end = self.outcomes_differ().then(|| self.last());
        self.first_difference().or(at_the_end).unwrap_or(0)
    }

    /// The first step of `round`.
    pub fn start_of(&self, round: i64) -> Result<usize> {
        let (word, last) = (self.scene().round_word, self.round(self.last()));
        ensure!(round <= last, "there is no {word} {round}: the last is {word} {last}");
        Ok(self.steps.partition_point(|step| self.lead(step).round < round))
    }

    fn first_difference(&self) -> Option<usize> {
        self.steps.iter().position(|step| step.differs)
    }

    fn outcomes_differ(&self) -> bool {
        !self.runs.iter().map(|run| &run.outcome).all_equal()
    }

    fn last(&self) -> usize {
        self.steps.len() - 1
    }

    fn round(&self, step: usize) -> i64 {
        self.lead(&self.steps[step]).round
    }

    /// The frame that names a step: the right run's, unless that run has no part in it.
    fn lead(&self, step: &Step) -> Frame<'_> {
        let run = usize::from(!step.moves[0]);
        self.runs[run].recording.frame(step.frames[run])
    }

    fn scene(&self) -> &Scene {
        self.runs[0].recording.scene()
    }

    fn piece_index(&self, piece: &Piece) -> usize {
        place_of(&self.pieces, piece).expect("every piece was collected")
    }
}

/// Pieces are statics, so an address identifies one.
fn place_of(pieces: &[&Piece], piece: &Piece) -> Option<usize> {
    pieces.iter().position(|&known| std::ptr::eq(known, piece))
}
