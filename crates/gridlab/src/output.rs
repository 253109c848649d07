//! Standard output for results, standard error for the rest.
//!
//! Write styles freely: they are dropped when the stream is not a terminal or `NO_COLOR` is set.
//! Text from a user must pass through [`escape`] first.

use std::env;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use bilingual::{Locale, Phrase, Text, phrase, text};
use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use itertools::{Itertools, chain};
use textwrap::core::display_width;
use textwrap::{WordSeparator, WordSplitter};
use user_files::text::escape;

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
    written(write(&mut out).and_then(|()| out.flush()))
}

pub fn print(text: impl Display) -> Result<()> {
    stream(|out| write!(out, "{text}"))
}

/// Prints data that must arrive byte for byte, even if it looks like a style.
pub fn verbatim(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// A reader that has seen enough, such as `head`, is no error.
fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context(CANNOT_WRITE),
    }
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
    note(format_args!("{BAD}{ERROR}{BAD:#}: {}", explain(error)));
}

/// An error and then its causes, escaped.
pub fn explain(error: &anyhow::Error) -> String {
    let word = |cause| usual_cause(cause).map_or_else(|| cause.to_string(), String::from);
    escape(error.chain().map(word).join(": "))
}

/// Korean for the failures that people meet. The system's own words are mostly English.
fn usual_cause(cause: &(dyn Error + 'static)) -> Option<&'static str> {
    let cause: &io::Error = cause.downcast_ref().filter(|_| Locale::current() == Locale::Korean)?;
    Some(match cause.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "경로에 폴더가 아닌 것이 있습니다",
        ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
        ErrorKind::StorageFull => "디스크 공간이 부족합니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        _ => return None,
    })
}

/// Prose broken at spaces into lines, the first starting with `lead` and the rest indented to match.
pub fn paragraph(lead: &str, prose: &str) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = textwrap::Options::new(96)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(prose, options.initial_indent(lead).subsequent_indent(&indent))
}

/// The labels, each padded to as many cells of a terminal as the widest takes.
pub fn aligned<const N: usize>(labels: [Phrase; N]) -> [String; N] {
    let labels = labels.map(Phrase::current);
    let widest = labels.into_iter().map(display_width).max().unwrap_or(0);
    labels.map(|label| format!("{label}{}", " ".repeat(widest - display_width(label))))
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
        _ if lines.is_empty() => format!("{DIM}{}{DIM:#}", phrase!("(nothing)", "(없음)")),
        0..=4 => show(&lines),
        hidden => {
            let (start, end) = (show(&lines[..EACH_END]), show(&lines[EACH_END + hidden..]));
            let gap = text!("… {hidden} more lines …", "… {hidden}줄 생략 …");
            format!("{start}\n{DIM}{gap}{DIM:#}\n{end}")
        }
    }
}

/// A gridlab command to paste into the shell, started the way that this one was, in its language.
pub fn command(words: &[&str]) -> String {
    let under_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "gridlab");
    let locale = env::args_os()
        .any(|word| word.as_encoded_bytes().starts_with(b"--locale"))
        .then(|| ["--locale", Locale::current().code()]);
    let words = chain(words, locale.iter().flatten()).map(|word| lab_host::quote(word)).join(" ");
    escape(format!("{}gridlab {words}", if under_cargo { "cargo " } else { "" }))
}

/// A line on standard error that shows only on a terminal, and vanishes when dropped.
pub fn progress(message: impl Display) -> ProgressBar {
    let runs = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let runs = match (state.pos(), state.len()) {
            (0, _) => return,
            (run, Some(all)) => text!("run {run} of {all}", "{all}개 중 {run}번째"),
            (run, None) => text!("run {run}", "{run}번째 실행"),
        };
        let _ = write!(out, ": {runs}");
    };
    let style = ProgressStyle::with_template("{spinner} {msg}{runs}").expect("a valid template");
    let bar = ProgressBar::new_spinner()
        .with_style(style.with_key("runs", runs))
        .with_message(message.to_string());
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

pub fn time(duration: Duration) -> Text {
    match duration.as_secs_f64() {
        seconds @ 1.0.. => text!("{it} s", "{it}초", it = (seconds * 100.0).round() / 100.0),
        seconds @ 0.01.. => Text::of(format_args!("{:.0} ms", seconds * 1000.0)),
        seconds => Text::of(format_args!("{:.1} ms", seconds * 1000.0)),
    }
}

pub fn size(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn labels_line_up_by_cells_and_not_by_characters() {
        let labels = [phrase!("Rule", "규칙"), phrase!("Program", "내 코드")];
        assert_eq!(aligned(labels), ["Rule   ", "Program"]);
        assert_eq!(Locale::Korean.scope(|| aligned(labels)), ["규칙   ", "내 코드"]);
    }

    #[test]
    fn korean_wraps_at_spaces_under_its_lead() {
        let line = ["가나다라"; 10].join(" ");
        let wrapped = paragraph("참고 ", &format!("{line} {line}"));
        assert_eq!(wrapped, format!("참고 {line}\n     {line}"));
    }

    #[rstest]
    #[case(ErrorKind::NotFound, "a: 그런 파일이나 폴더가 없습니다")]
    #[case(ErrorKind::PermissionDenied, "a: 권한이 없습니다")]
    #[case(ErrorKind::IsADirectory, "a: 파일이 아니라 폴더입니다")]
    #[case(ErrorKind::StorageFull, "a: 디스크 공간이 부족합니다")]
    #[case(ErrorKind::Deadlock, "a: the system's words")]
    fn only_the_usual_causes_are_reworded(#[case] kind: ErrorKind, #[case] korean: &str) {
        let error = anyhow::Error::new(io::Error::new(kind, "the system's words")).context("a");
        assert_eq!(explain(&error), "a: the system's words");
        assert_eq!(Locale::Korean.scope(|| explain(&error)), korean);
    }
}
