//! Chooses the inputs from which to learn how a program keeps its state, and how much to record.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use lab_kit::{Input, Mistakes, Problem, Value};

use super::Reach;

/// How many are watched besides the targets, and how many of them may be known to pass.
const LESSONS: usize = 6;
const PASSED: usize = 3;
/// They are chosen from this many generated cases, the smallest of each of several seeds.
const SEEDS: u64 = 3;
const CASES: u64 = 48;
/// A watched run of more [work](Input::cost) than this is slow.
const MOST_COST: u64 = 1500;
const MOST_ROUNDS: u64 = 24;

/// A few cheap inputs in which every phase changes something, with different numbers of rounds.
pub fn lessons(problem: &'static dyn Problem, passed: &[Input]) -> Vec<Input> {
    let generated = (0..SEEDS).cartesian_product(0..CASES).map(|(seed, at)| problem.case(seed, at));
    let known = best(passed.iter().cloned(), PASSED);
    let all = chain(known, best(generated, LESSONS));
    all.unique_by(|input| input.text().to_owned()).take(LESSONS).collect()
}

fn best(inputs: impl Iterator<Item = Input>, count: usize) -> Vec<Input> {
    let is_cheap = |input: &Input| {
        input.numbers() <= 150
            && input.cost() <= MOST_COST
            && input.rounds().is_some_and(|rounds| (1..=MOST_ROUNDS).contains(&rounds))
    };
    let ranked =
        inputs.filter(is_cheap).sorted_by_cached_key(|it| (Reverse(telling(it)), it.cost()));
    // The best of each length come before the second best of any.
    let mut lengths = Vec::new();
    let ranked = ranked.map(|input| {
        lengths.push(input.rounds());
        (lengths.iter().filter(|&&it| it == input.rounds()).count(), input)
    });
    let ranked = ranked.take(4 * count).sorted_by_key(|&(repeats, _)| repeats);
    ranked.map(|(_, input)| input).take(count).collect()
}

/// How often each phase changes each variable, up to a few times, and a little for variety.
fn telling(input: &Input) -> usize {
    let (trace, _) = input.trace(Mistakes::NONE);
    let changes = trace.states.iter().tuple_windows().flat_map(|(before, after)| {
        let variables = before.variables.iter().zip(&after.variables);
        variables.filter(|(old, new)| old != new).map(|(_, (name, _))| (after.phase, *name))
    });
    changes.counts().into_values().map(|count| 2 + count.min(4)).sum()
}

/// Enough to hold each state of `input`, with room for padding and for a wrong program's surplus.
pub fn reach(input: &Input) -> Reach {
    let (trace, _) = input.trace(Mistakes::NONE);
    let (recording, _) = input.record(Mistakes::NONE);
    let board = recording.scene().rows.max(recording.scene().cols) as usize;
    let values = trace.states.iter().flat_map(|state| &state.variables);
    let sizes = values.map(|(_, value)| match value {
        Value::Board(board) => (board.rows().max(board.cols()) as usize, board.values().len()),
        Value::Stacks(stacks) => (stacks.rows().max(stacks.cols()) as usize, stacks.values().len()),
        Value::Layers(layers) => {
            let atoms = layers.iter().flat_map(|(_, board)| board.values());
            let total: i64 = atoms.map(|&atom| super::subject::number(atom)).sum();
            (layers.len().max(total.min(200) as usize), 0)
        }
        Value::Pieces { pieces, .. } => (board.max(pieces.len() + 4), 0),
        Value::List(atoms) => (0, atoms.len()),
        _ => (0, 0),
    });
    let (side, length) = sizes.fold((8, 0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
    Reach { side: side + 4, length: 2 * length.max(side) + 16 }
}
