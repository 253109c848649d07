//! What the runs print, line by line.

use bilingual::phrase;
use itertools::{Itertools, chain};
use lab_kit::Outcome;

use super::Replay;
use super::line::{Line, PLAIN};
use super::panel::DIFFERS;
use super::words::run_names;
use crate::output::{BAD, DIM};

/// The lines of each run that ends with an answer, which the right run always does.
fn printed(replay: &Replay) -> Vec<Vec<&str>> {
    let answers = replay.runs.iter().filter_map(|run| match &run.outcome {
        Outcome::Answer(answer) => Some(answer.lines().collect()),
        Outcome::Halted(_) => None,
    });
    answers.collect()
}

fn differ(answers: &[Vec<&str>], index: usize) -> bool {
    !answers.iter().map(|lines| lines.get(index)).all_equal()
}

fn length(answers: &[Vec<&str>]) -> usize {
    answers.iter().map(Vec::len).max().unwrap_or(0)
}

/// Whether one has several lines, and so does not fit in a sentence.
pub fn are_long(replay: &Replay) -> bool {
    length(&printed(replay)) > 1
}

/// The first line, counted from 1, on which two answers differ.
pub fn first_difference(replay: &Replay) -> Option<usize> {
    let answers = printed(replay);
    (1..=length(&answers)).find(|line| differ(&answers, line - 1))
}

/// A row of headings, then the answers side by side with their lines numbered.
pub fn table(replay: &Replay) -> Vec<Line> {
    let answers = printed(replay);
    let numbers = (0..length(&answers)).map(|index| match differ(&answers, index) {
        true => Line::new(BAD, &format!("{} {DIFFERS}", index + 1)),
        false => Line::new(DIM, &(index + 1).to_string()),
    });
    let numbers = chain([Line::new(DIM, phrase!("line", "줄").current())], numbers).collect();
    let names =
        if replay.is_paired() { run_names(replay) } else { [phrase!("output", "출력"); 2] };
    let columns = answers.iter().zip(names).map(|(lines, name)| {
        let lines = lines.iter().map(|line| Line::new(PLAIN, line));
        chain([Line::new(DIM, name.current())], lines).collect()
    });
    Line::columns(&chain([numbers], columns).collect_vec(), 2)
}
