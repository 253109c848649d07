//! Standard output for results, standard error for the rest.
//!
//! Write styles freely: they are dropped when the stream is not a terminal or `NO_COLOR` is set.
//! Text from a user must pass through [`crate::text::escape`] first.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use crate::text;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

const CANNOT_WRITE: &str = "cannot write to standard output";

/// Lends `write` a buffered standard output.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

pub fn print(text: impl Display) -> Result<()> {
    stream(|out| write!(out, "{text}"))
}

/// Prints data that must arrive byte for byte, even if it looks like a style.
pub fn verbatim(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

/// Prints one object on one line.
pub fn json(value: &impl serde::Serialize) -> Result<()> {
    verbatim(&(serde_json::to_string(value)? + "\n"))
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn warning(text: impl Display) {
    note(format_args!("{CAUTION}warning{CAUTION:#}: {text}"));
}

pub fn error(error: &anyhow::Error) {
    note(format_args!("{BAD}error{BAD:#}: {}", text::escape(format!("{error:#}"))));
}

/// Prose broken into lines, the first starting with `lead` and the rest indented to match.
pub fn paragraph(lead: &str, prose: &str) -> String {
    let indent = " ".repeat(textwrap::core::display_width(lead));
    let options = textwrap::Options::new(96).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(
        prose,
        options.break_words(false).initial_indent(lead).subsequent_indent(&indent),
    )
}
