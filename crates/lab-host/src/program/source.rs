//! A user's source file, read once and never touched again.

use std::path::Path;

use regex_lite::{NoExpand, Regex};
use user_files::{files, text};

use super::{Language, advice, mask};
use crate::{Error, Result};

/// A user's source file.
pub struct Source {
    /// The file's name without its folder, already escaped.
    pub name: String,
    pub(super) language: Language,
    /// Decoded, with line feeds alone.
    pub(super) text: String,
    /// `text` with its comments and the insides of its strings blanked, byte for byte.
    pub(super) code: String,
}

impl Source {
    pub(super) fn read(path: &Path, language: Option<Language>) -> Result<Source> {
        let bytes = files::read(path, files::SOURCE)?;
        let language = language
            .or(Language::of_file(path))
            .ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let name = text::path(path.file_name().unwrap_or_default().as_ref());
        Ok(Source::new(name, language, &text::decode(&bytes)))
    }

    pub(super) fn new(name: String, language: Language, text: &str) -> Source {
        let text = text.replace("\r\n", "\n");
        Source { name, language, code: mask::code(&text, language), text }
    }

    /// The name of the copy that is built. The user's own could shadow a module, as `queue.py` does.
    pub(super) fn copy_name(&self) -> String {
        let extension = match self.language {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => return super::java::outline(&self.code).file_name(),
            Language::Python | Language::Pypy => "py",
            Language::Node if self.name.ends_with(".mjs") => "mjs",
            Language::Node => "js",
            Language::Rust => "rs",
        };
        format!("Main.{extension}")
    }

    /// A compiler's or a runtime's message, escaped, with the copy's path turned into the name.
    pub(super) fn readable(&self, message: &[u8]) -> String {
        let copy = regex_lite::escape(&self.copy_name());
        let path = Regex::new(&format!(r#"([^\s"(]*gridlab-[^\s"]*[/\\])?{copy}"#))
            .expect("a valid pattern");
        path.replace_all(&text::escape(message).replace("\\r\n", "\n"), NoExpand(&self.name))
            .into_owned()
    }

    /// The line with this number, counted from 1, trimmed and escaped.
    pub fn line(&self, number: usize) -> String {
        let line = number.checked_sub(1).and_then(|index| self.text.lines().nth(index));
        text::escape(line.unwrap_or_default().trim().chars().take(160).collect::<String>())
    }

    /// The number of the first live line that uses a file in place of the standard streams.
    pub fn local_file_line(&self) -> Option<usize> {
        advice::local_file(self)
    }
}
