//! Draws a printed board beside the rules'.

use std::io::{self, Write};

use bilingual::text;
use itertools::Itertools;
use lab_engine::compare::Pair;
use unicode_width::UnicodeWidthStr;

use super::differing;
use crate::output::{BAD, BOLD, GOOD};

/// Two boards of this width fit side by side.
const NARROW: usize = 46;
/// The most rows and columns shown, round the first difference.
const WINDOW: (usize, usize) = (25, 20);

/// Both boards, with the differing cells in brackets, so that no colour is needed.
pub fn write(out: &mut dyn Write, rows: &[Vec<Pair>], line: usize) -> io::Result<()> {
    let (row, col, _) = differing(rows).next().expect("a stray board differs somewhere");
    let around = |at: usize, len: usize, most: usize| {
        let start = at.saturating_sub(most / 2).min(len.saturating_sub(most));
        start..len.min(start + most)
    };
    let (shown_rows, shown_cols) =
        (around(row, rows.len(), WINDOW.0), around(col, rows[0].len(), WINDOW.1));
    let shown = || rows[shown_rows.clone()].iter().map(|pairs| &pairs[shown_cols.clone()]);
    let texts = |pair: &Pair| {
        let short =
            |it: f64| if it.to_string().len() > 10 { format!("{it:.3e}") } else { it.to_string() };
        [pair.expected.map(f64::from), pair.actual].map(|it| it.map_or(".".into(), short))
    };
    let width = shown().flatten().flat_map(texts).map(|text| text.len()).max().unwrap_or(1);
    let draw = |pairs: &[Pair], side: usize| {
        let cell = |pair: &Pair| match (&texts(pair)[side], [GOOD, BAD][side]) {
            (text, style) if pair.differs => format!("{style}[{text:>width$}]{style:#}"),
            (text, _) => format!(" {text:>width$} "),
        };
        pairs.iter().map(cell).join("")
    };

    let titles = [
        text!("The rules", "규칙대로"),
        text!("Your board (line {line})", "내 배열 (출력 {line}번째 줄)"),
    ];
    let across = shown_cols.len() * (width + 2);
    if across <= NARROW {
        let taken = titles[0].to_string().width();
        let column = across.max(taken) + 4;
        writeln!(out, "{BOLD}{}{:gap$}{}{BOLD:#}", titles[0], "", titles[1], gap = column - taken)?;
        shown().try_for_each(|pairs| {
            writeln!(
                out,
                "{}{:gap$}{}",
                draw(pairs, 0),
                "",
                draw(pairs, 1).trim_end(),
                gap = column - across
            )
        })?;
    } else {
        for (side, title) in titles.iter().enumerate() {
            writeln!(out, "{BOLD}{title}{BOLD:#}")?;
            shown().try_for_each(|pairs| writeln!(out, "{}", draw(pairs, side).trim_end()))?;
        }
    }
    let (count, row, col) = (differing(rows).count(), row + 1, col + 1);
    let summary = text!(count =>
        "1 cell differs, in row {row}, column {col}.",
        "{count} cells differ, the first in row {row}, column {col}.",
        "{count}칸이 다릅니다. 처음 다른 칸은 {row}행 {col}열입니다."
    );
    writeln!(out, "{summary}")?;
    if (shown_rows.len(), shown_cols.len()) == (rows.len(), rows[0].len()) {
        return Ok(());
    }
    let window = text!(
        "Only part of the board is shown, from row {row}, column {col}.",
        "배열의 일부만 {row}행 {col}열부터 표시했습니다.",
        row = shown_rows.start + 1,
        col = shown_cols.start + 1
    );
    writeln!(out, "{window}")
}
