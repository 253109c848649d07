use crate::{Board, Heading};

/// One number of a state, with what a program is free to change about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Atom {
    /// Nothing is here. A program has a number of its own for that, often 0 or -1.
    Empty,
    /// An amount, which every right program has as it is.
    Number(i64),
    /// A row, a column, a round or a piece's number, from 1. A program may count from elsewhere.
    Ordinal(i64),
    /// A code: a program numbers the headings as it likes.
    Heading(Heading),
    /// A code: a program keeps the letter, or numbers the letters as it likes.
    Letter(char),
}

impl From<i64> for Atom {
    fn from(number: i64) -> Atom {
        Atom::Number(number)
    }
}

impl From<Heading> for Atom {
    fn from(heading: Heading) -> Atom {
        Atom::Heading(heading)
    }
}

impl From<char> for Atom {
    fn from(letter: char) -> Atom {
        Atom::Letter(letter)
    }
}

impl<T: Into<Atom>> From<Option<T>> for Atom {
    fn from(value: Option<T>) -> Atom {
        value.map_or(Atom::Empty, T::into)
    }
}

/// Whether the order of a list of pieces is part of the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The rules fix it: numbered pieces, or a snake from tail to head.
    Matters,
    /// A program may keep them in any order. They are given sorted, so equal states compare equal.
    Any,
}

/// What one variable holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A single value.
    Scalar(Atom),
    /// Values in a row.
    List(Vec<Atom>),
    /// One value in each cell.
    Board(Board<Atom>),
    /// Several values in each cell, as one board for each key: fish counted by their heading.
    Layers(Vec<(Atom, Board<Atom>)>),
    /// A stack in each cell, from the bottom up.
    Stacks(Board<Vec<Atom>>),
    /// Things of one kind.
    Pieces {
        /// The names of the values that each has.
        fields: &'static [&'static str],
        /// Whether their order matters.
        order: Order,
        /// Each one's values, in the order of `fields`.
        pieces: Vec<Vec<Atom>>,
    },
}

impl Value {
    /// How much of [`Trace::LIMIT`](super::Trace::LIMIT) it takes.
    pub(super) fn size(&self) -> usize {
        let nested = |lists: &[Vec<Atom>]| lists.iter().map(|list| 1 + list.len()).sum();
        1 + match self {
            Value::Scalar(_) => 1,
            Value::List(atoms) => atoms.len(),
            Value::Board(board) => board.values().len(),
            Value::Layers(layers) => layers.iter().map(|(_, board)| board.values().len()).sum(),
            Value::Stacks(stacks) => nested(stacks.values()),
            Value::Pieces { pieces, .. } => nested(pieces),
        }
    }
}
