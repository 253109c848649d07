//! Named state as text and as JSON.

use itertools::{Itertools, chain};
use lab_engine::follow::{Difference, Place, Step};
use lab_kit::{Atom, Board, Cell, Trace, Value};
use serde_json::json;
use user_files::text::escape;

use crate::boards::{Entry, Table};

/// Of a long list of pieces, only those that differ are shown.
const FEW_PIECES: usize = 12;

pub fn atom(atom: Atom) -> String {
    match atom {
        Atom::Number(number) | Atom::Ordinal(number) => number.to_string(),
        Atom::Heading(heading) => ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][heading as usize].into(),
        Atom::Letter(letter) => escape(letter.to_string()),
        _ => ".".into(),
    }
}

/// A stack, from the bottom.
pub fn stack(atoms: &[Atom]) -> String {
    if atoms.is_empty() { atom(Atom::Empty) } else { atoms.iter().map(|&it| atom(it)).join(",") }
}

/// The rules' value and the program's. `None` for a scalar, which a sentence holds.
pub fn tables(step: &Step, trace: &Trace) -> Option<[Table; 2]> {
    let [expected, actual] = [0, 1].map(|side| table(step, side, trace));
    Some([expected?, actual?])
}

fn table(step: &Step, side: usize, trace: &Trace) -> Option<Table> {
    let differs_at = |place| step.differences.iter().any(|it| it.place == place);
    let cells = |texts: Board<String>| {
        let entry = |cell: Cell| Entry {
            text: texts[cell].clone(),
            differs: step.differences.iter().any(|it| it.place.cell() == Some(cell)),
        };
        Board::from_fn(texts.rows(), texts.cols(), entry).lines().map(Vec::from).collect()
    };
    Some(match [&step.expected, &step.actual][side] {
        Value::Board(board) => cells(board.map(|&it| atom(it))),
        Value::Stacks(stacks) => cells(stacks.map(|it| stack(it))),
        Value::Layers(layers) => cells(merged(layers)?),
        Value::List(atoms) => {
            let entry = |(at, &it)| Entry { text: atom(it), differs: differs_at(Place::Item(at)) };
            vec![(1..).zip(atoms).map(entry).collect()]
        }
        Value::Pieces { fields, pieces, .. } => {
            let mut unlike = step.differences.iter().collect_vec();
            let row = |(number, piece): (usize, &Vec<Atom>)| {
                let is_this = |it: &&Difference| match it.place {
                    Place::Item(item) => item == number,
                    _ => [&it.expected, &it.actual][side] == piece,
                };
                let difference = unlike.iter().position(is_this).map(|at| unlike.remove(at));
                let other = difference.map(|it| [&it.actual, &it.expected][side]);
                let entry = |(field, &it)| Entry {
                    text: atom(it),
                    differs: other.is_some_and(|other| other.get(field) != Some(&it)),
                };
                piece.iter().enumerate().map(entry).collect_vec()
            };
            let is_shown =
                |row: &Vec<Entry>| pieces.len() <= FEW_PIECES || row.iter().any(|it| it.differs);
            let head = |name| Entry { text: trace.phrase(name).to_string(), differs: false };
            let rows = (1..).zip(pieces).map(row).filter(is_shown).take(FEW_PIECES);
            chain([fields.iter().copied().map(head).collect()], rows).collect()
        }
        _ => return None,
    })
}

/// Whether [`tables`] leaves out some pieces.
pub fn is_abridged(step: &Step) -> bool {
    let is_long =
        |it: &Value| matches!(it, Value::Pieces { pieces, .. } if pieces.len() > FEW_PIECES);
    is_long(&step.expected) || is_long(&step.actual)
}

/// Each cell's keys with their numbers, such as `↑2→1`.
fn merged(layers: &[(Atom, Board<Atom>)]) -> Option<Board<String>> {
    let (_, shape) = layers.first()?;
    Some(Board::from_fn(shape.rows(), shape.cols(), |cell| {
        let held =
            layers.iter().filter(|(_, it)| ![Atom::Empty, Atom::Number(0)].contains(&it[cell]));
        let text = held.map(|(key, board)| atom(*key) + &atom(board[cell])).join("");
        if text.is_empty() { atom(Atom::Empty) } else { text }
    }))
}

/// The cells that differ. A stack is a list, and an empty cell is 0, as in `compare`.
pub fn json(step: &Step) -> Vec<serde_json::Value> {
    let one = |it: &Atom| match *it {
        Atom::Number(number) | Atom::Ordinal(number) => json!(number),
        Atom::Empty => json!(0),
        other => json!(atom(other)),
    };
    let content = |atoms: &[Atom]| match step.expected {
        Value::Stacks(_) => atoms.iter().map(one).collect(),
        _ => one(atoms.first().unwrap_or(&Atom::Empty)),
    };
    let cell = |it: &Difference| {
        let (Cell { row, col }, [expected, actual]) =
            (it.place.cell()?, [&it.expected, &it.actual].map(|it| content(it)));
        Some(json!({"row": row, "col": col, "expected": expected, "actual": actual}))
    };
    step.differences.iter().filter_map(cell).collect()
}
