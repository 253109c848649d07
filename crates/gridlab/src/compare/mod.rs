//! A comparison, as text and as JSON.

mod boards;
pub mod capture;
mod json;
mod prose;
mod snippets;

use bilingual::Text;
use lab_engine::compare::{Comparison, Pair};
use lab_engine::judge::same_answer;
use lab_host::Language;
use lab_kit::{Problem, Recording};

pub struct Report<'a> {
    pub problem: &'static dyn Problem,
    pub recording: &'a Recording,
    pub language: Option<Language>,
    /// The input's path as an argument, if it came from a file.
    pub case: Option<String>,
    pub comparison: Option<Comparison>,
    /// The last line read of standard output and of standard error, unless all of it was.
    pub stopped_at: [Option<usize>; 2],
    /// Whether it crashed or was stopped.
    pub has_crashed: bool,
    pub expected: String,
    /// The program's last lines, if they look like an answer. Already escaped.
    pub answer: Option<String>,
    /// How the program ended, if not well. Already escaped.
    pub trouble: Option<Text>,
}

impl Report<'_> {
    pub fn is_all_read(&self) -> bool {
        self.stopped_at == [None; 2]
    }

    pub fn answer_is_right(&self) -> Option<bool> {
        self.answer.as_ref().map(|answer| same_answer(answer, &self.expected))
    }
}

/// Each cell that differs, with its row and column from 0.
fn differing(rows: &[Vec<Pair>]) -> impl Iterator<Item = (usize, usize, Pair)> {
    let cells = rows.iter().enumerate().flat_map(|(row, pairs)| {
        pairs.iter().enumerate().map(move |(col, &pair)| (row, col, pair))
    });
    cells.filter(|(_, _, pair)| pair.differs)
}
