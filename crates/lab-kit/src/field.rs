//! One value of an input. A symbol counts as its place in its list, so that whatever lowers,
//! damages or bounds a number does the same to a symbol.

use std::ops::Range;

use crate::Phrase;

/// The values that one place of an input may hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Domain {
    Numbers { low: i64, high: i64 },
    Letters(&'static str),
    Words(&'static [&'static str]),
}

/// A number or a symbol as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) name: Phrase,
    pub(crate) value: i64,
    pub(crate) domain: Domain,
    pub(crate) span: Range<usize>,
}

impl Domain {
    /// The lowest and the highest value.
    pub(crate) fn bounds(self) -> (i64, i64) {
        match self {
            Domain::Numbers { low, high } => (low, high),
            Domain::Letters(letters) => (0, letters.chars().count() as i64 - 1),
            Domain::Words(words) => (0, words.len() as i64 - 1),
        }
    }

    /// Every symbol in order; none for numbers.
    pub(crate) fn symbols(self) -> Vec<&'static str> {
        match self {
            Domain::Numbers { .. } => Vec::new(),
            Domain::Letters(letters) => letters.split_inclusive(|_| true).collect(),
            Domain::Words(words) => words.to_vec(),
        }
    }

    /// The value that `text` spells, if it is one of these.
    pub(crate) fn value(self, text: &str) -> Option<i64> {
        let place = match self {
            Domain::Numbers { low, high } => {
                return text.parse().ok().filter(|number| (low..=high).contains(number));
            }
            Domain::Letters(letters) => letters.split_inclusive(|_| true).position(|it| it == text),
            Domain::Words(words) => words.iter().position(|&word| word == text),
        };
        place.map(|place| place as i64)
    }

    /// How `value` is written.
    pub(crate) fn spell(self, value: i64) -> String {
        match self {
            Domain::Numbers { .. } => value.to_string(),
            _ => self.symbols()[value as usize].into(),
        }
    }
}
