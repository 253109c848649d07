//! Draws the rules' board beside the program's.

use std::io::{self, Write};
use std::ops::Range;

use bilingual::{Text, text};
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use crate::output::{BAD, BOLD, DIM, GOOD};

/// Two boards of this width fit side by side.
const NARROW: usize = 46;
/// The most rows and columns shown, round the first difference.
const WINDOW: (usize, usize) = (25, 20);

/// A cell as it is to be shown.
#[derive(Clone)]
pub struct Entry {
    pub text: String,
    pub differs: bool,
}

pub type Table = Vec<Vec<Entry>>;

/// The rules' table and the program's, which `title` names, with the entries that differ in
/// brackets, so that no colour is needed.
pub fn write(out: &mut dyn Write, tables: [Table; 2], title: Text) -> io::Result<()> {
    let all_rows = || tables.iter().flat_map(|table| table.iter().enumerate());
    let differing = |(row, it): (_, &Vec<Entry>)| Some((row, it.iter().position(|it| it.differs)?));
    let (row, col) = all_rows().filter_map(differing).min().unwrap_or_default();
    let height = tables.iter().map(Vec::len).max().unwrap_or(0);
    let length = all_rows().map(|(_, entries)| entries.len()).max().unwrap_or(0);
    let (rows, cols) = (around(row, height, WINDOW.0), around(col, length, WINDOW.1));
    let shown = tables.each_ref().map(|table| {
        let lines = table.iter().take(rows.end).skip(rows.start);
        lines.map(|it| it.iter().take(cols.end).skip(cols.start).collect_vec()).collect_vec()
    });
    let width = shown.iter().flatten().flatten().map(|it| it.text.width()).max().unwrap_or(1);
    let across = cols.len() * (width + 2);

    // Each line with the columns that it takes, which its styles do not count towards.
    let titles = [text!("The rules", "규칙대로"), title].map(|it| it.to_string());
    let [left, right] = [(0, GOOD), (1, BAD)].map(|(side, style)| {
        let draw = |entry: &&Entry| {
            let text = " ".repeat(width - entry.text.width()) + &entry.text;
            if entry.differs { format!("{style}[{text}]{style:#}") } else { format!(" {text} ") }
        };
        let lines =
            shown[side].iter().map(|it| (it.iter().map(draw).join(""), it.len() * (width + 2)));
        chain([(format!("{BOLD}{}{BOLD:#}", titles[side]), titles[side].width())], lines)
            .collect_vec()
            .into_iter()
    });
    if across <= NARROW {
        let column = across.max(titles[0].width()) + 4;
        for pair in left.zip_longest(right) {
            let ((left, taken), (right, _)) = pair.or_default();
            writeln!(out, "{}", (left + &" ".repeat(column - taken) + &right).trim_end())?;
        }
    } else {
        chain(left, right).try_for_each(|(line, _)| writeln!(out, "{}", line.trim_end()))?;
    }
    if (rows.len(), cols.len()) == (height, length) {
        return Ok(());
    }
    let window = text!(
        "Only part of the board is shown, from row {row}, column {col}.",
        "배열의 일부만 {row}행 {col}열부터 표시했습니다.",
        row = rows.start + 1,
        col = cols.start + 1
    );
    writeln!(out, "{DIM}{window}{DIM:#}")
}

fn around(at: usize, len: usize, most: usize) -> Range<usize> {
    let start = at.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}
