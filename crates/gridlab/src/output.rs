//! Standard output for results, standard error for the rest.
//!
//! Write styles freely: they are dropped when the stream is not a terminal or `NO_COLOR` is set.
//! Text from a user must pass through [`crate::text::escape`] first.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use bilingual::{Phrase, phrase};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use itertools::Itertools;

use user_files::text;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

pub const ERROR: Phrase = phrase!("error", "오류");
const WARNING: Phrase = phrase!("warning", "경고");
const CANNOT_WRITE: Phrase =
    phrase!("cannot write to standard output", "표준 출력에 쓸 수 없습니다");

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
    note(format_args!("{CAUTION}{WARNING}{CAUTION:#}: {text}"));
}

pub fn error(error: &anyhow::Error) {
    note(format_args!("{BAD}{ERROR}{BAD:#}: {}", text::escape(format!("{error:#}"))));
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

/// Escaped text cut to fit a screen: the start and the end, with long lines shortened.
pub fn excerpt(text: &str) -> String {
    const EACH_END: usize = 16;
    const WIDEST: usize = 240;
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let shorten = |line: &&str| match line.char_indices().nth(WIDEST) {
        Some((at, _)) => format!("{}{DIM}…{DIM:#}", &line[..at]),
        None => line.to_string(),
    };
    let show = |lines: &[&str]| lines.iter().map(shorten).join("\n");
    match lines.len().saturating_sub(2 * EACH_END) {
        _ if lines.is_empty() => format!("{DIM}(nothing){DIM:#}"),
        0..=4 => show(&lines),
        hidden => {
            let (start, end) = (show(&lines[..EACH_END]), show(&lines[EACH_END + hidden..]));
            format!("{start}\n{DIM}… {hidden} more lines …{DIM:#}\n{end}")
        }
    }
}

/// A gridlab command to paste into the shell, started the way that this one was.
pub fn command(words: &[&str]) -> String {
    let under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "gridlab");
    let words = words.iter().map(|word| lab_host::quote(word)).join(" ");
    text::escape(format!("{}gridlab {words}", if under_cargo { "cargo " } else { "" }))
}

/// A line on standard error that shows only on a terminal, and vanishes when dropped.
pub fn progress(message: &'static str) -> ProgressBar {
    let runs = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        if state.pos() > 0 {
            let _ = write!(out, ": run {}", state.pos());
        }
    };
    let style =
        ProgressStyle::with_template("{spinner} {msg}{runs}{prefix}").expect("a valid template");
    let bar =
        ProgressBar::new_spinner().with_style(style.with_key("runs", runs)).with_message(message);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", (seconds * 100.0).round() / 100.0),
        seconds @ 0.01.. => format!("{:.0} ms", seconds * 1000.0),
        seconds => format!("{:.1} ms", seconds * 1000.0),
    }
}

pub fn size(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
