use std::fmt::{Display, Write};

use crate::Board;

/// Writes an input in the official layout: single spaces, and a line feed after every line.
/// Many real programs read line by line or split on exactly one space, and rely on it.
#[derive(Default)]
pub struct Writer {
    pub(crate) text: String,
    pub(crate) numbers: usize,
}

impl Writer {
    /// One line of numbers.
    pub fn line(&mut self, numbers: impl IntoIterator<Item = i64>) {
        self.values(" ", &mut numbers.into_iter());
    }

    /// One line of words, letters or numbers: `out.words(turns)`, or where they are mixed,
    /// `out.words([time.to_string(), letter.to_string()])`.
    pub fn words(&mut self, words: impl IntoIterator<Item = impl Display>) {
        self.values(" ", &mut words.into_iter());
    }

    /// One line of characters with no spaces.
    pub fn row(&mut self, letters: &[char]) {
        self.values("", &mut letters.iter());
    }

    /// One such line for each row.
    pub fn rows(&mut self, board: &Board<char>) {
        board.lines().for_each(|row| self.row(row));
    }

    /// One line of numbers for each row.
    pub fn board(&mut self, board: &Board<i64>) {
        board.lines().for_each(|row| self.line(row.iter().copied()));
    }

    fn values<T: Display>(&mut self, gap: &str, values: &mut dyn Iterator<Item = T>) {
        for (index, value) in values.enumerate() {
            let gap = if index == 0 { "" } else { gap };
            write!(self.text, "{gap}{value}").expect("a String accepts every write");
            self.numbers += 1;
        }
        self.text.push('\n');
    }
}
