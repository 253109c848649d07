use std::fmt::Write;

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
        for (index, number) in numbers.into_iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            write!(self.text, "{gap}{number}").expect("a String accepts every write");
            self.numbers += 1;
        }
        self.text.push('\n');
    }

    /// One line for each row.
    pub fn board(&mut self, board: &Board<i64>) {
        board.lines().for_each(|row| self.line(row.iter().copied()));
    }
}
