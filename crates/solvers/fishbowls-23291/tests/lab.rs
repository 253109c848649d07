//! The suite that every lab gets, and the values of this one's named state.

use lab_kit::{Atom, Board, Cell, Mistakes, Value};

lab_kit::suite!(fishbowls_23291::PROBLEM);

/// The README's worked example, step by step. Each column is written from the floor up.
#[test]
fn the_named_state_follows_the_worked_example() {
    let text = include_str!("../../../../fixtures/fishbowls-23291/on-paper.in");
    let (trace, _) = fishbowls_23291::PROBLEM.validate(text).unwrap().trace(Mistakes::NONE);

    let expected = [
        (0, "start", "1 | 1 | 13 | 7"),
        (1, "feed", "2 | 2 | 13 | 7"),
        (1, "roll", "2 2 | 13 | 7"),
        (1, "roll", "13 2 | 7 2"),
        (1, "balance", "10 4 | 7 3"),
        (1, "flatten", "10 | 4 | 7 | 3"),
        (1, "fold", "7 4 | 3 10"),
        (1, "fold", "3 10 4 7"),
        (1, "balance", "4 8 5 7"),
        (1, "flatten", "4 | 8 | 5 | 7"),
        (1, "check", "4 | 8 | 5 | 7"),
        (2, "feed", "5 | 8 | 5 | 7"),
        (2, "roll", "8 5 | 5 | 7"),
        (2, "roll", "5 8 | 7 5"),
        (2, "balance", "5 8 | 7 5"),
        (2, "flatten", "5 | 8 | 7 | 5"),
        (2, "fold", "7 8 | 5 5"),
        (2, "fold", "5 5 8 7"),
        (2, "balance", "5 5 8 7"),
        (2, "flatten", "5 | 5 | 8 | 7"),
        (2, "check", "5 | 5 | 8 | 7"),
    ];
    assert_eq!(trace.states.len(), expected.len());
    for (state, (round, phase, pile)) in trace.states.iter().zip(expected) {
        let columns: Vec<&str> = pile.split(" | ").collect();
        let bowls = Board::from_fn(1, columns.len() as i64, |cell| {
            let column = columns[cell.col as usize - 1].split(' ');
            column.map(|fish| Atom::Number(fish.parse().unwrap())).collect()
        });
        assert_eq!((state.round, state.phase), (round, phase));
        let gap = 4 - bowls.cols();
        let in_place = Board::from_fn(1, 4, |cell| {
            bowls.get(Cell::new(1, cell.col - gap)).cloned().unwrap_or_default()
        });
        let variables =
            [("bowls", Value::Stacks(bowls)), ("bowls in place", Value::Stacks(in_place))];
        assert_eq!(state.variables, variables, "{phase}, round {round}");
    }
}
