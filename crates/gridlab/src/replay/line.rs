//! A line of styled text that knows its width.

use std::fmt::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

pub const PLAIN: Style = Style::new();

#[derive(Clone, Default)]
pub struct Line {
    text: String,
    width: usize,
}

impl Line {
    pub fn new(style: Style, text: &str) -> Line {
        let mut line = Line::default();
        line.push(style, text);
        line
    }

    /// `prose` broken into lines of at most `width`.
    pub fn wrapped(style: Style, prose: &str, width: usize) -> Vec<Line> {
        let options = textwrap::Options::new(width.max(1))
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(prose, options).iter().map(|text| Line::new(style, text)).collect()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn push(&mut self, style: Style, text: &str) {
        if style == PLAIN || text.is_empty() {
            self.text.push_str(text);
        } else {
            let _ = write!(self.text, "{style}{text}{style:#}");
        }
        self.width += text.width();
    }

    pub fn pad_to(&mut self, width: usize) {
        self.text.extend(std::iter::repeat_n(' ', width.saturating_sub(self.width)));
        self.width = self.width.max(width);
    }

    /// Blocks of lines side by side, each starting `pitch` columns after the one before.
    pub fn beside(blocks: &[Vec<Line>], pitch: usize) -> Vec<Line> {
        let mut lines = vec![Line::default(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
        for (index, block) in blocks.iter().enumerate() {
            for (line, part) in lines.iter_mut().zip(block) {
                line.pad_to(index * pitch);
                line.text += &part.text;
                line.width += part.width;
            }
        }
        lines
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}
