//! Turns facts back into a [`Value`], and lists where two sets of them differ.

use std::collections::BTreeMap;

use itertools::{EitherOrBoth, Itertools};
use lab_kit::{Atom, Board, Cell, Heading, Order, Value};

use super::lens::FOREIGN;
use super::subject::{Column, Facts, Key, Mask, Subject, add};
use super::{Difference, Place};

/// No fact is listed more often than this, whatever a wrong program counts.
const MOST_COPIES: i64 = 1000;

/// How the facts of one facet are shown. Where a program keeps only how many things each cell
/// has, that is a board; any other column that it does not keep is [`Atom::Empty`].
pub struct Form<'a> {
    subject: &'a Subject,
    mask: Mask,
    limits: Key,
    /// Whether the facts are shown as how many there are of each key.
    is_counted: bool,
    /// What the rules hold, for how long a list is.
    rules: &'a Facts,
}

impl<'a> Form<'a> {
    pub fn new(subject: &'a Subject, mask: Mask, limits: Key, rules: &'a Facts) -> Form<'a> {
        let is_only_cells = subject.columns.len() > 2 && mask.iter().positions(|&it| it).eq([0, 1]);
        let is_a_path = matches!(subject.like, Value::Pieces { order: Order::Matters, .. });
        let is_counted = subject.is_counted || (is_only_cells && subject.has_cells() && !is_a_path);
        Form { subject, mask, limits, is_counted, rules }
    }

    pub fn value(&self, facts: &Facts) -> Value {
        let parts = self.parts(facts);
        let atoms = |place| parts.get(&place).cloned().unwrap_or_default();
        let atom = |place| atoms(place).first().copied().unwrap_or(self.blank());
        let [rows, cols, ..] = self.limits;
        let board =
            |place: &dyn Fn(Cell) -> Place| Board::from_fn(rows, cols, |it| atom(place(it)));
        match (&self.subject.like, self.place(&Key::default())) {
            (_, Place::Scalar) => Value::Scalar(atom(Place::Scalar)),
            (Value::List(_), _) => {
                let length = facts.keys().chain(self.rules.keys()).map(|key| key[0]).max();
                let items = 1..=length.unwrap_or(0).min(MOST_COPIES) as usize;
                Value::List(items.map(|item| atom(Place::Item(item))).collect())
            }
            (Value::Layers(layers), Place::Layer(..)) => {
                let layer = |&(key, _): &(Atom, _)| (key, board(&|cell| Place::Layer(key, cell)));
                Value::Layers(layers.iter().map(layer).collect())
            }
            (Value::Stacks(_), _) if !self.is_counted => {
                Value::Stacks(Board::from_fn(rows, cols, |cell| atoms(Place::Cell(cell))))
            }
            (&Value::Pieces { fields, .. }, place @ (Place::Piece | Place::Item(_))) => {
                let order = if place == Place::Piece { Order::Any } else { Order::Matters };
                let pieces = parts.values().flat_map(|atoms| atoms.chunks(fields.len()));
                Value::Pieces { fields, order, pieces: pieces.map(Vec::from).collect() }
            }
            _ => Value::Board(board(&Place::Cell)),
        }
    }

    /// `writes` has each key that the phase touched, with its line, in order.
    pub fn differences(
        &self,
        expected: &Facts,
        actual: &Facts,
        writes: &[(Key, u32)],
    ) -> Vec<Difference> {
        let line =
            |is_it: &dyn Fn(&Key) -> bool| writes.iter().rfind(|it| is_it(&it.0)).map(|it| it.1);
        if self.place(&Key::default()) == Place::Piece {
            let difference = |(lacking, extra): (Option<Key>, Option<Key>)| {
                let [expected, actual] =
                    [lacking, extra].map(|it| it.map_or(Vec::new(), |it| self.atoms(&it, 1)));
                let line = line(&|key| Some(*key) == extra.or(lacking));
                Difference { place: Place::Piece, expected, actual, line }
            };
            return unmatched(expected, actual).into_iter().map(difference).collect();
        }
        let is_single = !matches!(self.subject.like, Value::Stacks(_) | Value::Pieces { .. });
        let blank = || Vec::from_iter((is_single || self.is_counted).then(|| self.blank()));
        let parts = self
            .parts(expected)
            .into_iter()
            .merge_join_by(self.parts(actual), |a, b| a.0.cmp(&b.0));
        let parts = parts.map(|both| match both {
            EitherOrBoth::Both((place, expected), (_, actual)) => (place, expected, actual),
            EitherOrBoth::Left((place, expected)) => (place, expected, blank()),
            EitherOrBoth::Right((place, actual)) => (place, blank(), actual),
        });
        let difference = |(place, expected, actual)| Difference {
            place,
            expected,
            actual,
            line: line(&|key| self.place(key) == place),
        };
        let differing = parts.filter(|(_, expected, actual)| expected != actual).map(difference);
        differing.sorted_by_key(|it| it.place.cell()).collect()
    }

    /// The atoms at each place: a stack from the bottom, or the fields of each piece in turn.
    fn parts(&self, facts: &Facts) -> BTreeMap<Place, Vec<Atom>> {
        let last = self.subject.columns.len() - 1;
        let level = |key: &Key| (self.subject.columns[last] == Column::Index).then(|| key[last]);
        let mut parts: BTreeMap<Place, Vec<Atom>> = BTreeMap::new();
        for (key, &count) in facts.iter().sorted_by_key(|(key, _)| level(key)) {
            parts.entry(self.place(key)).or_default().extend(self.atoms(key, count));
        }
        parts
    }

    fn place(&self, key: &Key) -> Place {
        let (cell, last) = (Cell::new(key[0], key[1]), self.subject.columns.len() - 1);
        match self.subject.like {
            Value::Scalar(_) => Place::Scalar,
            Value::List(_) => Place::Item(key[0] as usize),
            Value::Layers(_) if self.mask[2] => Place::Layer(self.atom(key, 2), cell),
            Value::Pieces { .. } if self.is_counted => Place::Cell(cell),
            Value::Pieces { order: Order::Matters, .. } if self.mask[last] => {
                Place::Item(key[last] as usize)
            }
            Value::Pieces { .. } => Place::Piece,
            _ => Place::Cell(cell),
        }
    }

    /// What a fact says of its place.
    fn atoms(&self, key: &Key, count: i64) -> Vec<Atom> {
        let columns = match self.subject.like {
            _ if self.is_counted => return vec![Atom::Number(count)],
            Value::Scalar(_) => 0..1,
            Value::List(_) => 1..2,
            Value::Pieces { fields, .. } => 0..fields.len(),
            _ => 2..3,
        };
        columns
            .map(|at| self.atom(key, at))
            .collect_vec()
            .repeat(count.clamp(0, MOST_COPIES) as usize)
    }

    fn atom(&self, key: &Key, at: usize) -> Atom {
        let number = key[at];
        let unknown = Atom::Number(if number > FOREIGN / 2 { number - FOREIGN } else { number });
        match self.subject.columns[at] {
            _ if !self.mask[at] => Atom::Empty,
            Column::Amount => Atom::Number(number),
            Column::Heading => Heading::ALL.get(number as usize).map_or(unknown, |&it| it.into()),
            Column::Letter => u8::try_from(number).map_or(unknown, |it| char::from(it).into()),
            _ => Atom::Ordinal(number),
        }
    }

    /// What a place with no fact holds.
    fn blank(&self) -> Atom {
        let has_zeros = self.subject.atoms.contains(&Atom::Number(0));
        if self.is_counted && (has_zeros || !self.subject.is_counted) {
            Atom::Number(0)
        } else {
            Atom::Empty
        }
    }
}

/// The pieces that only one side has, each paired with the likest that only the other has.
fn unmatched(expected: &Facts, actual: &Facts) -> Vec<(Option<Key>, Option<Key>)> {
    let mut surplus = actual.clone();
    expected.iter().for_each(|(&key, &count)| add(&mut surplus, key, -count));
    let side = |sign: i64| {
        let copies = |(&key, &count): (&Key, &i64)| {
            vec![key; count.saturating_mul(sign).clamp(0, MOST_COPIES) as usize]
        };
        surplus.iter().flat_map(copies).collect_vec()
    };
    let mut extra = side(1);
    let mut pairs = Vec::new();
    for lacking in side(-1) {
        let unlike = |key: Key| key.iter().zip(lacking).filter(|&(&a, b)| a != b).count();
        let likest = extra.iter().copied().position_min_by_key(unlike);
        pairs.push((Some(lacking), likest.map(|at| extra.remove(at))));
    }
    pairs.extend(extra.into_iter().map(|key| (None, Some(key))));
    pairs
}
