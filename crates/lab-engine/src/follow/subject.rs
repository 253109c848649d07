//! One of the rules' variables, as facts: keys of a few numbers, each with a count.
//!
//! A board of amounts is its cells, each counted by its amount. A piece is one key. Leaving
//! columns out of the keys gives the lesser forms that programs keep, such as pieces per cell.

use std::collections::BTreeMap;

use itertools::{Itertools, chain};
use lab_kit::{Atom, Cell, Order, Value};

/// The most columns that a key has.
pub const WIDTH: usize = 8;

/// A number for each of a subject's columns, and 0 for the rest.
pub type Key = [i64; WIDTH];

/// Keys with their counts, none of which is 0.
pub type Facts = BTreeMap<Key, i64>;

/// Which of a subject's columns a program keeps.
pub type Mask = [bool; WIDTH];

/// What a column of a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// Always the first, and followed by `Col`.
    Row,
    Col,
    /// A place in a list or a stack, from 1.
    Index,
    Amount,
    Ordinal,
    Heading,
    Letter,
}

/// One of the rules' variables.
pub struct Subject {
    pub name: &'static str,
    /// One of its values, for its kind.
    pub like: Value,
    pub columns: Vec<Column>,
    /// Whether its amounts are the counts of its keys.
    pub is_counted: bool,
    /// Every atom that it was seen to hold, in order.
    pub atoms: Vec<Atom>,
}

impl Subject {
    /// `None` for a kind of value that cannot be followed.
    pub fn of(name: &'static str, values: &[&Value]) -> Option<Subject> {
        let like = (*values.first()?).clone();
        let entries = || values.iter().flat_map(|value| entries(value));
        let atoms = entries().flatten().unique().sorted().collect_vec();
        let sample = entries().find(|entry| !entry.contains(&Atom::Empty))?;
        let mut columns = sample.iter().map(column).collect_vec();
        let last = columns.len() - 1;
        let is_counted = is_dense(&like) && columns[last] == Column::Amount;
        match like {
            Value::List(_) => columns[0] = Column::Index,
            Value::Stacks(_) | Value::Pieces { order: Order::Matters, .. } => {
                columns[last] = Column::Index;
            }
            _ => {}
        }
        if let [row @ Column::Ordinal, col @ Column::Ordinal, ..] = &mut columns[..] {
            (*row, *col) = (Column::Row, Column::Col);
        }
        columns.truncate(columns.len() - usize::from(is_counted));
        let contents = |entry: Vec<Atom>| entry.last().copied();
        let atoms = if is_counted {
            entries().filter_map(contents).unique().sorted().collect()
        } else {
            atoms
        };
        (columns.len() <= WIDTH).then_some(Subject { name, like, columns, is_counted, atoms })
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.like, Value::Scalar(_))
    }

    /// Whether its keys start with a cell.
    pub fn has_cells(&self) -> bool {
        self.columns[0] == Column::Row
    }

    pub fn facts(&self, value: &Value) -> Facts {
        let mut facts = Facts::new();
        for entry in entries(value) {
            if is_dense(value) && entry.last() == Some(&Atom::Empty) {
                continue;
            }
            let mut key = Key::default();
            let (atoms, count) = entry.split_at(self.columns.len());
            key.iter_mut().zip(atoms).for_each(|(slot, &atom)| *slot = number(atom));
            add(&mut facts, key, count.first().map_or(1, |&count| number(count)));
        }
        facts
    }
}

/// Counts `key` that many more times.
pub fn add(facts: &mut Facts, key: Key, count: i64) {
    let total = facts.entry(key).or_default();
    *total = total.wrapping_add(count);
    if *total == 0 {
        facts.remove(&key);
    }
}

/// The facts with only the columns of `mask`.
pub fn project(facts: &Facts, mask: Mask) -> Facts {
    let mut lesser = Facts::new();
    for (key, &count) in facts {
        add(&mut lesser, std::array::from_fn(|at| if mask[at] { key[at] } else { 0 }), count);
    }
    lesser
}

/// By how much the counts of the two differ in all.
pub fn distance(one: &Facts, other: &Facts) -> u64 {
    let mut surplus = one.clone();
    other.iter().for_each(|(&key, &count)| add(&mut surplus, key, count.wrapping_neg()));
    surplus.values().fold(0, |sum, count| sum.saturating_add(count.unsigned_abs()))
}

pub fn number(atom: Atom) -> i64 {
    match atom {
        Atom::Number(number) | Atom::Ordinal(number) => number,
        Atom::Heading(heading) => heading as i64,
        Atom::Letter(letter) => letter as i64,
        _ => 0,
    }
}

fn column(atom: &Atom) -> Column {
    match atom {
        Atom::Ordinal(_) => Column::Ordinal,
        Atom::Heading(_) => Column::Heading,
        Atom::Letter(_) => Column::Letter,
        _ => Column::Amount,
    }
}

/// Whether it has a slot for every place, which may be empty.
fn is_dense(value: &Value) -> bool {
    matches!(value, Value::List(_) | Value::Board(_) | Value::Layers(_))
}

/// Each atom or piece of `value`, together with where it is.
fn entries(value: &Value) -> Vec<Vec<Atom>> {
    let at = |cell: Cell, rest: &[Atom]| {
        chain([cell.row, cell.col].map(Atom::Ordinal), rest.iter().copied()).collect_vec()
    };
    let places = || (1..).map(Atom::Ordinal);
    match value {
        Value::Scalar(atom) => vec![vec![*atom]],
        Value::List(atoms) => places().zip(atoms).map(|(place, &atom)| vec![place, atom]).collect(),
        Value::Board(board) => board.cells().map(|cell| at(cell, &[board[cell]])).collect(),
        Value::Layers(layers) => (layers.iter())
            .flat_map(|(key, board)| board.cells().map(move |cell| at(cell, &[*key, board[cell]])))
            .collect(),
        Value::Stacks(stacks) => (stacks.cells())
            .flat_map(|cell| {
                stacks[cell].iter().zip(places()).map(move |it| at(cell, &[*it.0, it.1]))
            })
            .collect(),
        Value::Pieces { order: Order::Any, pieces, .. } => pieces.clone(),
        Value::Pieces { pieces, .. } => {
            let numbered = |(piece, place): (&Vec<Atom>, Atom)| [&piece[..], &[place]].concat();
            pieces.iter().zip(places()).map(numbered).collect()
        }
        _ => Vec::new(),
    }
}
