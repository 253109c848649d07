//! The parts of a report that are the same for any problem.

use std::io::{self, Write};

use bilingual::{Phrase, Text, phrase, text};
use lab_engine::judge::{Tally, Verdict};
use lab_host::Limits;

use super::verdict::{code, meaning};
use crate::output::{self, BAD, BOLD, CAUTION, GOOD, paragraph, size, time};

/// A verdict, and what it is a verdict on.
pub fn headline(out: &mut dyn Write, verdict: Verdict, subject: &Text) -> io::Result<()> {
    let style = if verdict == Verdict::Ac { GOOD } else { BAD };
    writeln!(out, "{style}{} {}{style:#}: {subject}", code(verdict), meaning(verdict))
}

/// The most time and memory that a case took.
pub fn usage(tally: &Tally, limits: Limits) -> Text {
    text!(
        "Longest time: {slowest} (limit {time}). Most memory: {peak} (limit {memory}).",
        "실행 시간은 최대 {slowest}(제한 {time}), 메모리는 최대 {peak}(제한 {memory})입니다.",
        slowest = time(tally.slowest),
        time = time(limits.time),
        peak = size(tally.peak_bytes),
        memory = size(limits.memory_bytes)
    )
}

/// A heading and some escaped text, not indented so that it can be copied, cut to fit a screen.
pub fn section(out: &mut dyn Write, heading: Phrase, body: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", output::excerpt(body))
}

pub fn write_notes(out: &mut dyn Write, notes: &[Text]) -> io::Result<()> {
    let lead = format!("{CAUTION}{}{CAUTION:#} ", phrase!("Note", "참고"));
    notes.iter().try_for_each(|note| writeln!(out, "\n{}", paragraph(&lead, &note.to_string())))
}
