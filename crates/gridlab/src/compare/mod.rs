//! A comparison, as text and as JSON.

mod snippets;

use std::io::{self, Write};

use itertools::Itertools;
use lab_engine::compare::{Comparison, Pair, Placing, Stray, phases_to_print};
use lab_engine::judge::same_answer;
use lab_host::Language;
use lab_kit::{Problem, Recording, count};
use serde_json::{Value, json};

use crate::output::{self, BAD, BOLD, CAUTION, GOOD};

pub struct Report<'a> {
    pub problem: &'static dyn Problem,
    pub recording: &'a Recording,
    pub language: Option<Language>,
    /// The input's path as an argument, if it came from a file.
    pub case: Option<String>,
    pub comparison: Option<Comparison>,
    pub expected: String,
    /// The program's last lines, if they look like an answer. Already escaped.
    pub answer: Option<String>,
    /// How the program ended, if not well. Already escaped.
    pub trouble: Option<String>,
}

/// Two boards of this width fit side by side.
const NARROW: usize = 46;
/// The most rows and columns shown, round the first difference.
const WINDOW: (usize, usize) = (25, 20);

impl Report<'_> {
    pub fn answer_is_right(&self) -> Option<bool> {
        self.answer.as_ref().map(|answer| same_answer(answer, &self.expected))
    }

    pub fn json(&self) -> Value {
        let step = |frame: usize| json!({"round": self.recording.frame(frame).round, "phase": self.recording.frame(frame).phase});
        let comparison = self.comparison.as_ref();
        let placing = comparison.and_then(|it| Some(&it.stray.as_ref()?.placing));
        let (mut divergence, mut candidates) = (Value::Null, Vec::new());
        match placing {
            Some(Placing::At { frame, rows }) => {
                let cells = differing(rows).map(|(row, col, pair)| {
                    // A whole number prints as one, though it was read as a float.
                    let actual = pair.actual.map(|it| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) });
                    json!({"row": row + 1, "col": col + 1, "expected": pair.expected.unwrap_or(0), "actual": actual.unwrap_or(json!(0))})
                });
                divergence = step(*frame);
                divergence["cells"] = cells.collect();
            }
            Some(Placing::Ambiguous(frames)) => candidates.extend(frames.iter().copied().map(step)),
            Some(Placing::PastTheEnd) | None => {}
        }
        json!({
            "problem": self.problem.about().id(),
            "result": match placing {
                _ if comparison.is_none() => "no-boards",
                None => "match",
                Some(Placing::At { .. }) => "divergence",
                Some(Placing::Ambiguous(_)) => "ambiguous",
                Some(Placing::PastTheEnd) => "past-the-end",
            },
            "boards": comparison.map_or(0, |it| it.boards),
            "matched": comparison.map_or(0, |it| it.matched),
            "last_matched": comparison.and_then(|it| it.last_matched).map(step),
            "divergence": divergence,
            "candidates": candidates,
            "answer": {"expected": self.expected, "actual": self.answer},
            "trouble": self.trouble,
        })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.comparison {
            Some(comparison) => self.write_comparison(out, comparison)?,
            None => self.write_how_to_print(out)?,
        }
        if let Some(trouble) = &self.trouble {
            writeln!(out, "\n{trouble}")?;
        }
        Ok(())
    }

    fn write_how_to_print(&self, out: &mut dyn Write) -> io::Result<()> {
        let start = self.recording.scene().views[0](self.recording.cursor().board());
        let wanted = match start.map(|board| (board.rows(), board.cols())) {
            Some((1, cols)) => format!("row of {cols}"),
            Some((rows, cols)) => format!("{rows} by {cols} table of"),
            None => "table of".into(),
        };
        writeln!(
            out,
            "{CAUTION}No board found{CAUTION:#}: the program printed no {wanted} numbers."
        )?;
        let phases = phases_to_print(self.problem);
        writeln!(out, "Add this after each phase ({}), with your own names:\n", phases.join(", "))?;
        let snippet = snippets::print_a_board(self.language).replace("PHASE", phases[0]);
        writeln!(out, "{}", textwrap::indent(&snippet, "    "))
    }

    fn how_to_label(&self) -> String {
        format!(
            "To be sure, print each board\nunder the name of its phase: {}.",
            phases_to_print(self.problem).join(", ")
        )
    }

    fn write_comparison(&self, out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
        let stream = ["standard output", "standard error"][comparison.stream];
        write!(
            out,
            "Read {} from {stream}; {} matched",
            count(comparison.boards, "board", "boards"),
            comparison.matched
        )?;
        if comparison.skipped > 0 {
            write!(
                out,
                ", and {} passed over as a repeat or another table",
                count(comparison.skipped, "was", "were")
            )?;
        }
        writeln!(out, ".")?;
        if let Some(frame) = comparison.last_matched {
            writeln!(out, "{GOOD}Last match{GOOD:#}:       {}", self.describe(frame))?;
        }
        let Some(Stray { line, placing, is_backed }) = &comparison.stray else {
            return self.write_answer(out, comparison);
        };
        match placing {
            Placing::At { frame, rows } => {
                writeln!(out, "{BAD}First difference{BAD:#}: {}\n", self.describe(*frame))?;
                write_boards(out, rows, *line)?;
                if !is_backed {
                    writeln!(
                        out,
                        "\nOnly resemblance places that board at this step. {}",
                        self.how_to_label()
                    )?;
                }
                if comparison.matched == 0 && self.answer_is_right() == Some(true) {
                    writeln!(
                        out,
                        "\nThe answer is right, so the program may only keep its board in another form."
                    )?;
                }
                self.write_unprinted(out, comparison.last_matched.unwrap_or(0), *frame)?;
                self.write_replay(out, *frame)
            }
            Placing::Ambiguous(frames) => {
                writeln!(
                    out,
                    "{CAUTION}Ambiguous{CAUTION:#}: the board on line {line} is wrong, but could belong to any of these steps:"
                )?;
                frames
                    .iter()
                    .take(6)
                    .try_for_each(|&frame| writeln!(out, "  {}", self.describe(frame)))?;
                writeln!(out, "{}", self.how_to_label())
            }
            Placing::PastTheEnd => {
                writeln!(
                    out,
                    "{BAD}Too far{BAD:#}: the rules end there, but the program prints another board on line {line}."
                )?;
                writeln!(out, "Check the condition that stops it.")
            }
        }
    }

    /// The fault may lie in any phase since the last board that matched.
    fn write_unprinted(
        &self,
        out: &mut dyn Write,
        matched: usize,
        differing: usize,
    ) -> io::Result<()> {
        let between = (matched + 1..differing).map(|index| self.recording.frame(index));
        let phases = between
            .filter(|frame| frame.changes().len() > 0)
            .map(|frame| frame.phase)
            .unique()
            .join(", ");
        if phases.is_empty() {
            return Ok(());
        }
        writeln!(
            out,
            "\nThe fault may also be in an earlier phase that printed no board: {phases}."
        )
    }

    fn write_answer(&self, out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
        let one_line = |text: &str| text.split_whitespace().join(" ");
        let (Some(answer), Some(false)) = (&self.answer, self.answer_is_right()) else {
            return writeln!(out, "{GOOD}Every board follows the rules.{GOOD:#}");
        };
        writeln!(
            out,
            "Every board follows the rules, but the answer is {BAD}{}{BAD:#}, not {}.",
            one_line(answer),
            one_line(&self.expected)
        )?;
        writeln!(
            out,
            "Look at what comes after the last match: when the program stops, and how it counts the answer."
        )?;
        self.write_replay(out, comparison.last_matched.unwrap_or(0))
    }

    fn write_replay(&self, out: &mut dyn Write, frame: usize) -> io::Result<()> {
        let Some(case) = &self.case else { return Ok(()) };
        let round = self.recording.frame(frame).round.to_string();
        writeln!(
            out,
            "\nWatch it: {}",
            output::command(&["replay", self.problem.about().id(), case, "--round", &round])
        )
    }

    fn describe(&self, frame: usize) -> String {
        match self.recording.frame(frame) {
            frame if frame.round == 0 => "the start".into(),
            frame => format!(
                "{} {}, {} ({})",
                self.recording.scene().round_word,
                frame.round,
                frame.phase,
                frame.caption
            ),
        }
    }
}

fn differing(rows: &[Vec<Pair>]) -> impl Iterator<Item = (usize, usize, Pair)> {
    let cells = rows.iter().enumerate().flat_map(|(row, pairs)| {
        pairs.iter().enumerate().map(move |(col, &pair)| (row, col, pair))
    });
    cells.filter(|(_, _, pair)| pair.differs)
}

/// Both boards, with the differing cells in brackets, so that no colour is needed.
fn write_boards(out: &mut dyn Write, rows: &[Vec<Pair>], line: usize) -> io::Result<()> {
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

    let (titles, across) =
        (["The rules".into(), format!("Your board (line {line})")], shown_cols.len() * (width + 2));
    if across <= NARROW {
        let column = across.max(titles[0].len()) + 4;
        writeln!(out, "{BOLD}{:column$}{}{BOLD:#}", titles[0], titles[1])?;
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
    let cells = count(differing(rows).count(), "cell differs", "cells differ");
    write!(out, "{cells}, the first in row {}, column {}", row + 1, col + 1)?;
    if (shown_rows.len(), shown_cols.len()) != (rows.len(), rows[0].len()) {
        write!(out, "; shown from row {}, column {}", shown_rows.start + 1, shown_cols.start + 1)?;
    }
    writeln!(out, ".")
}
