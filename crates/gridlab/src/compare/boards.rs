//! Draws a printed board beside the rules'.

use std::io::{self, Write};

use bilingual::text;
use lab_engine::compare::Pair;

use super::differing;
use crate::boards::{self, Entry};

/// Both boards, and where they differ.
pub fn write(out: &mut dyn Write, rows: &[Vec<Pair>], line: usize) -> io::Result<()> {
    let short =
        |it: f64| if it.to_string().len() > 10 { format!("{it:.3e}") } else { it.to_string() };
    let tables = [0, 1].map(|side| {
        let entry = |pair: &Pair| Entry {
            text: [pair.expected.map(f64::from), pair.actual][side].map_or(".".into(), short),
            differs: pair.differs,
        };
        rows.iter().map(|pairs| pairs.iter().map(entry).collect()).collect()
    });
    boards::write(out, tables, text!("Your board (line {line})", "내 배열 (출력 {line}번째 줄)"))?;
    let (row, col, _) = differing(rows).next().expect("a stray board differs somewhere");
    let (count, row, col) = (differing(rows).count(), row + 1, col + 1);
    let summary = text!(count =>
        "1 cell differs, in row {row}, column {col}.",
        "{count} cells differ, the first in row {row}, column {col}.",
        "{count}칸이 다릅니다. 처음 다른 칸은 {row}행 {col}열입니다."
    );
    writeln!(out, "{summary}")
}
