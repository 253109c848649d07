//! The exam's form: a count of cases first, and `#1`, `#2` and so on before the answers.

use itertools::Itertools;

/// One input that holds all the cases.
pub fn paper<'a>(mut cases: impl ExactSizeIterator<Item = &'a str>) -> String {
    format!("{}\n{}", cases.len(), cases.join(""))
}

/// An answer as the exam wants it, for the case with this number.
pub fn labelled(number: usize, answer: &[u8]) -> Vec<u8> {
    let line = [format!("#{number} ").as_bytes(), answer].concat();
    [line.trim_ascii_end(), b"\n"].concat()
}

/// What comes before and after the last label of the case with this number.
pub fn around_label(output: &[u8], number: usize) -> Option<[&[u8]; 2]> {
    let label = format!("#{number}");
    let starts = output.windows(label.len()).positions(|word| word == label.as_bytes());
    starts.rev().map(|at| [&output[..at], &output[at + label.len()..]]).find(|[before, after]| {
        [before.last(), after.first()].into_iter().flatten().all(u8::is_ascii_whitespace)
    })
}

/// Whether the labels in `output` go up to `count`, and no further.
pub fn counts_to(output: &[u8], count: usize) -> bool {
    (1..=count + 1).all(|number| around_label(output, number).is_some() == (number <= count))
}
