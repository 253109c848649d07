//! A case from a file or from standard input.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Context, Result};
use lab_kit::{Input, Invalid, Parsed, Phrase, Problem, phrase, text};
use user_files::{files, text};

use crate::{Refusal, layout, output};

/// For every argument that names a case.
pub const HELP: Phrase =
    phrase!("The input file [default: standard input]", "입력 파일 [기본값: 표준 입력]");

/// The text of a case, and where it came from.
pub struct Source {
    /// Already escaped.
    pub name: String,
    pub text: String,
}

/// The case in `path` or on standard input. As with the solvers, extra text only earns a warning.
pub fn load(problem: &dyn Problem, path: Option<&Path>) -> Result<Input> {
    let source = Source::read(problem, path)?;
    Ok(source.case(problem).map_err(|invalid| Refusal(source.blame(&invalid)))?)
}

impl Source {
    pub fn read(problem: &dyn Problem, path: Option<&Path>) -> Result<Source> {
        if let Some(path) = path.filter(|&path| path != Path::new("-")) {
            return Source::of_file(path);
        }
        let bytes = if io::stdin().is_terminal() {
            pasted(problem)
        } else {
            files::read_from(io::stdin(), files::CASE)
        };
        let text = text::decode(
            &bytes.context(text!("cannot read standard input", "표준 입력을 읽을 수 없습니다"))?,
        );
        Ok(Source { name: text!("standard input", "표준 입력").to_string(), text })
    }

    pub fn of_file(path: &Path) -> Result<Source> {
        Ok(Source { name: text::path(path), text: text::decode(&files::read(path, files::CASE)?) })
    }

    /// The case at its start, with a warning if that is oddly laid out or has more text after it.
    pub fn case(&self, problem: &dyn Problem) -> Result<Input, Invalid> {
        let parsed = problem.parse(&self.text)?;
        self.check_layout(&parsed);
        if let Some(leftover) = &parsed.leftover {
            let fault = self.blame(leftover);
            output::warning(text!("{fault}, ignored", "{fault} (무시했습니다)"));
        }
        Ok(parsed.input)
    }

    /// Warns of the first line that is longer or shorter than in the official layout.
    pub fn check_layout(&self, parsed: &Parsed) {
        let end = parsed.leftover.as_ref().map_or(self.text.len(), |it| it.span.start);
        if let Some(difference) = layout::first_difference(&self.text[..end], parsed.input.text()) {
            output::warning(format_args!("{}, {difference}", self.name));
        }
    }

    /// The fault in one line.
    pub fn blame(&self, invalid: &Invalid) -> String {
        format!("{}, {invalid}", self.name)
    }

    /// The fault, with its line quoted and the offending word underlined.
    pub fn point_at(&self, invalid: &Invalid) -> String {
        let (before, rest) = self.text.split_at(invalid.span.start);
        let (word, after) = rest.split_at(invalid.span.len());
        let before = text::escape(before.rsplit('\n').next().unwrap_or_default());
        let word = text::escape(word.chars().take(40).collect::<String>());
        let line =
            format!("{before}{word}{}", text::escape(after.lines().next().unwrap_or_default()));
        let snippet = Snippet::source(&line)
            .path(&self.name)
            .line_start(invalid.line)
            .annotation(AnnotationKind::Primary.span(before.len()..before.len() + word.len()));
        Renderer::styled().render(&[Level::ERROR
            .with_name(output::ERROR.current())
            .primary_title(invalid.to_string())
            .element(snippet)])
    }
}

/// Reads from a terminal until the case is whole or wrong, so that nobody has to press Ctrl-D.
fn pasted(problem: &dyn Problem) -> Result<Vec<u8>> {
    output::note(text!(
        "Paste an input of problem {id}:",
        "{id} 문제의 입력을 붙여 넣으세요:",
        id = problem.about().id()
    ));
    let mut bytes = Vec::new();
    while io::stdin().lock().read_until(b'\n', &mut bytes)? > 0 {
        if !problem.parse(&text::decode(&bytes)).is_err_and(|invalid| invalid.truncated) {
            break;
        }
    }
    Ok(bytes)
}
