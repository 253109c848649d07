//! One input, as the rules play it and as the program did.

use std::ops::Range;

use itertools::Itertools;
use lab_kit::{Input, Mistakes, Order, Trace, Value};

use super::subject::{Column, Facts, Key, Subject};
use super::{Moment, Watched};
use crate::judge::Verdict;

/// One input, with both runs.
pub struct Game {
    pub input: Input,
    pub watched: Watched,
    /// Whether the program's answer is right.
    pub passes: bool,
    pub moments: Vec<Moment>,
    /// The moments of each round, from round 0.
    pub rounds: Vec<Range<usize>>,
    /// False if the rules go on after the last moment.
    pub is_whole: bool,
    /// For each subject, its facts at each moment.
    pub facts: Vec<Vec<Facts>>,
    /// For each subject, the highest that each of its rows, columns and indices can be.
    pub limits: Vec<Key>,
}

/// Plays each input by the rules, and finds what there is to follow.
pub fn play(runs: Vec<(Input, Watched)>) -> (Vec<Subject>, Vec<Game>) {
    let traces = runs.iter().map(|(input, _)| input.trace(Mistakes::NONE).0).collect_vec();
    let names = traces.iter().flat_map(|trace| trace.states.first()).flat_map(|it| &it.variables);
    let subject = |name| {
        let opening = traces.iter().flat_map(|trace| values(trace, name).take(200));
        Subject::of(name, &opening.collect_vec())
    };
    let subjects = names.map(|&(name, _)| name).unique().filter_map(subject).collect_vec();
    let games = runs.into_iter().zip(&traces).map(|(run, trace)| Game::new(run, trace, &subjects));
    let games = games.collect();
    (subjects, games)
}

fn values<'a>(trace: &'a Trace, name: &'static str) -> impl Iterator<Item = &'a Value> {
    trace.states.iter().filter_map(move |state| state.get(name))
}

impl Game {
    fn new((input, watched): (Input, Watched), trace: &Trace, subjects: &[Subject]) -> Game {
        let moments = trace.states.iter().enumerate();
        let moments = moments.map(|(index, it)| Moment { index, round: it.round, phase: it.phase });
        let moments = moments.collect_vec();
        let start_of = |round| moments.partition_point(|moment| moment.round < round);
        // A trace that was cut may end in the middle of a round.
        let last = moments.last().map_or(0, |it| it.round) - i64::from(trace.omitted > 0);
        let facts = |it: &Subject| values(trace, it.name).map(|value| it.facts(value)).collect();
        let (recording, _) = input.record(Mistakes::NONE);
        let board = [recording.scene().rows, recording.scene().cols];
        Game {
            passes: Verdict::of(&watched.execution, &input.answer()) == Verdict::Ac,
            rounds: (0..=last).map(|round| start_of(round)..start_of(round + 1)).collect(),
            is_whole: trace.omitted == 0,
            facts: subjects.iter().map(facts).collect(),
            limits: subjects.iter().map(|subject| limits(subject, trace, board)).collect(),
            input,
            watched,
            moments,
        }
    }

    /// The number of the last round.
    pub fn last_round(&self) -> usize {
        self.rounds.len() - 1
    }

    /// The moment at which `round` ends.
    pub fn end_of(&self, round: usize) -> usize {
        self.rounds[round].end - 1
    }
}

fn limits(subject: &Subject, trace: &Trace, board: [i64; 2]) -> Key {
    let sizes = values(trace, subject.name).map(|value| match value {
        Value::Board(board) => [board.rows(), board.cols(), i64::MAX],
        Value::Stacks(stacks) => [stacks.rows(), stacks.cols(), i64::MAX],
        Value::Pieces { order: Order::Matters, pieces, .. } => {
            [board[0], board[1], pieces.len() as i64]
        }
        _ => [board[0], board[1], i64::MAX],
    });
    let [rows, cols, length] =
        sizes.fold([1; 3], |most, size| std::array::from_fn(|at| most[at].max(size[at])));
    std::array::from_fn(|at| match subject.columns.get(at) {
        Some(Column::Row) => rows,
        Some(Column::Col) => cols,
        _ => length,
    })
}
