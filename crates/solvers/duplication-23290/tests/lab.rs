//! The suite that every lab gets, and the values of this one's named state.

use lab_kit::Heading::{East, North, South};
use lab_kit::{Atom, Board, Cell, Heading, Mistakes, Value};

lab_kit::suite!(duplication_23290::PROBLEM);

/// The README's worked example, step by step.
#[test]
fn the_named_state_follows_the_worked_example() {
    let text = include_str!("../../../../fixtures/duplication-23290/on-paper.in");
    let (trace, _) = duplication_23290::PROBLEM.validate(text).unwrap().trace(Mistakes::NONE);

    // The fish that began round 1, and those that began round 2.
    let (a, b, swum) = ((1, 1, East), (4, 4, South), (3, 4, North));
    let (first, both) = (vec![(2, 1, 1)], vec![(1, 2, 2), (2, 1, 1)]);
    let expected = [
        (0, "start", vec![a, b], vec![], (1, 2)),
        (1, "swim", vec![(2, 1, South), swum], vec![], (1, 2)),
        (1, "hunt", vec![swum], first.clone(), (1, 1)),
        (1, "copy", vec![a, swum, b], first.clone(), (1, 1)),
        (2, "swim", vec![(1, 2, East), (2, 4, North), swum], first, (1, 1)),
        (2, "hunt", vec![(2, 4, North), swum], both.clone(), (1, 2)),
        (2, "copy", vec![a, (2, 4, North), swum, swum, b], both, (1, 2)),
    ];
    assert_eq!(trace.states.len(), expected.len());
    for (state, (round, phase, fish, smells, (row, col))) in trace.states.iter().zip(expected) {
        let count = |cell: Cell, heading| {
            fish.iter().filter(|&&it| it == (cell.row, cell.col, heading)).count() as i64
        };
        let layer = |heading| Board::from_fn(4, 4, |cell| Atom::Number(count(cell, heading)));
        let smell = |cell: Cell| {
            let here = smells.iter().find(|&&(row, col, _)| Cell::new(row, col) == cell);
            here.map_or(Atom::Empty, |&(.., round)| Atom::Ordinal(round))
        };
        let variables = [
            ("fish", Value::Layers(Heading::ALL.map(|it| (Atom::Heading(it), layer(it))).into())),
            ("smells", Value::Board(Board::from_fn(4, 4, smell))),
            ("latest smells", Value::Board(Board::from_fn(4, 4, smell))),
            ("shark row", Value::Scalar(Atom::Ordinal(row))),
            ("shark column", Value::Scalar(Atom::Ordinal(col))),
        ];
        assert_eq!((state.round, state.phase), (round, phase));
        assert_eq!(state.variables, variables, "after {phase} in round {round}");
    }
}
