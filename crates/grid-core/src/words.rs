use std::io::{self, ErrorKind, Read};
use std::str;

/// The buffer starts small, as most inputs are, and doubles as it fills. A whole chunk is small
/// enough to stay in the processor's cache, and large enough to need few system calls.
const CHUNK: usize = 16 * 1024;

/// Splits a stream at white space, reading a chunk at a time and never further than it must.
pub(super) struct Words {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` has been read but not used.
    start: usize,
    end: usize,
    exhausted: bool,
    /// The line of `buffer[start]`, from 1.
    pub(super) line: u64,
}

impl Words {
    pub(super) fn new(source: Box<dyn Read>) -> Words {
        Words { source, buffer: vec![0; CHUNK / 16], start: 0, end: 0, exhausted: false, line: 1 }
    }

    /// The next word, which is empty at the end of the input. It is cut at `longest` bytes, which
    /// keeps an endless word from hanging the reader.
    pub(super) fn next_word(&mut self, longest: usize) -> io::Result<&[u8]> {
        loop {
            self.skip_spaces();
            let unread = self.unread();
            let limit = unread.len().min(longest + 4);
            let length = (0..limit).find(|&at| space_width(&unread[at..]) > 0);
            // Without a space after it, the word may go on in the next chunk.
            if length.is_some() || limit == longest + 4 || self.exhausted {
                let length = length.unwrap_or(limit);
                self.start += length;
                return Ok(&self.buffer[self.start - length..][..length.min(longest)]);
            }
            self.refill()?;
        }
    }

    /// Skips the white space that has already arrived.
    pub(super) fn skip_spaces(&mut self) {
        while let width @ 1..=3 = space_width(self.unread()) {
            self.line += (self.buffer[self.start] == b'\n') as u64;
            self.start += width;
        }
    }

    /// The bytes that have arrived and not been used.
    pub(super) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Uses up `count` unread bytes. The caller adds any line feeds among them to `line`.
    pub(super) fn advance(&mut self, count: usize) {
        self.start += count;
    }

    fn refill(&mut self) -> io::Result<()> {
        let size = (2 * self.end).min(CHUNK + 2 * self.unread().len());
        self.buffer.resize(size.max(self.buffer.len()), 0);
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// How many bytes of white space `text` starts with: one character's worth, or 0.
#[inline]
fn space_width(text: &[u8]) -> usize {
    match *text {
        [b' ' | b'\t'..=b'\r', ..] => 1,
        [0xC2, ..] => wide_space_width(text, 2),
        [0xE0..=0xEF, ..] => wide_space_width(text, 3),
        _ => 0,
    }
}

/// Text copied from a web page has no-break and zero-width spaces; Notepad adds a byte order mark.
#[cold]
fn wide_space_width(text: &[u8], width: usize) -> usize {
    let is_space = |c: char| c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}';
    match text.get(..width).map(str::from_utf8) {
        Some(Ok(character)) if character.starts_with(is_space) => width,
        _ => 0,
    }
}
