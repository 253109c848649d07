use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str;

use super::words::Words;
use super::{InputError, Pos};

/// No number is this long.
pub(super) const LONGEST_WORD: usize = 24;

/// Reads numbers and letters, checking each against its limits. Any white space separates them.
///
/// Every method takes the quantity's `name`, for the error message.
pub struct Scanner {
    pub(super) words: Words,
    /// The line of the latest value.
    pub(super) line: u64,
}

impl Scanner {
    /// A scanner over `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + 'static) -> Scanner {
        Scanner { words: Words::new(Box::new(source)), line: 1 }
    }

    /// The next number, which must lie in `range`.
    pub fn int(&mut self, name: &str, range: RangeInclusive<i32>) -> Result<i32, InputError> {
        let (low, high) = range.into_inner();
        if let [gap @ (b' ' | b'\n'), text @ ..] = self.words.unread() {
            if let Some((number, digits, b' ' | b'\n')) = short_number(text) {
                if low <= number && number <= high {
                    self.words.line += u64::from(*gap == b'\n');
                    self.words.advance(1 + digits);
                    self.line = self.words.line;
                    return Ok(number);
                }
            }
        }
        Ok(self.long(name, low.into()..=high.into())? as i32)
    }

    /// The next number, of up to 64 bits, which must lie in `range`.
    #[inline(never)] // It also takes whatever the fast paths would not, and they stay small.
    pub fn long(&mut self, name: &str, range: RangeInclusive<i64>) -> Result<i64, InputError> {
        let parse = |word: &str| word.parse().ok().filter(|number| range.contains(number));
        let expected = || format!("a number from {} to {}", range.start(), range.end());
        self.parse_word(name, LONGEST_WORD, parse, expected)
    }

    /// A row and a column counted from 1, as a position counted from 0.
    pub fn pos(&mut self, name: &str, rows: i32, cols: i32) -> Result<Pos, InputError> {
        let row = self.coordinate(name, "row", 1..=rows)?;
        Ok(Pos::new(row - 1, self.coordinate(name, "column", 1..=cols)? - 1))
    }

    /// A row and a column that the input already counts from 0.
    pub fn pos_from_zero(&mut self, name: &str, rows: i32, cols: i32) -> Result<Pos, InputError> {
        let row = self.coordinate(name, "row", 0..=rows - 1)?;
        Ok(Pos::new(row, self.coordinate(name, "column", 0..=cols - 1)?))
    }

    #[inline]
    fn coordinate(
        &mut self,
        name: &str,
        part: &str,
        range: RangeInclusive<i32>,
    ) -> Result<i32, InputError> {
        self.int(part, range).map_err(|error| self.error(format!("{name} {}", error.message)))
    }

    /// The entry of `table` that the next number names. Its first entry is number `first`.
    pub fn choice<T: Copy>(
        &mut self,
        name: &str,
        first: i32,
        table: &[T],
    ) -> Result<T, InputError> {
        let number = self.int(name, first..=first + table.len() as i32 - 1)?;
        Ok(table[(number - first) as usize])
    }

    /// An error on the latest value's line, for a number that breaks a rule that no range expresses.
    pub fn reject(&self, name: &str, expected: &str, found: i32) -> InputError {
        self.error(format!("{name}: expected {expected}, found {found}"))
    }

    /// An error on the latest value's line, in the solver's own words.
    pub fn error(&self, message: impl Display) -> InputError {
        InputError { line: self.line, message: message.to_string() }
    }

    /// What `parse` makes of the next word, which must be shorter than `longest` bytes.
    pub(super) fn parse_word<T>(
        &mut self,
        name: &str,
        longest: usize,
        parse: impl FnOnce(&str) -> Option<T>,
        expected: impl FnOnce() -> String,
    ) -> Result<T, InputError> {
        let value = match self.words.next_word(longest) {
            Ok([]) => return Err(self.error(mismatch(name, &expected(), &[]))),
            Ok(word) => (str::from_utf8(word).ok().filter(|_| word.len() < longest))
                .and_then(parse)
                .ok_or_else(|| mismatch(name, &expected(), word)),
            Err(error) => Err(format!("cannot read {name}: {error}")),
        };
        self.line = self.words.line;
        value.map_err(|message| self.error(message))
    }
}

/// The one to four digits that `text` starts with: their value, their count and the next byte.
#[inline(always)]
pub(super) fn short_number(text: &[u8]) -> Option<(i32, usize, u8)> {
    // One length check for the whole number, and a loop of known length that gets unrolled.
    let window = text.get(..5)?;
    let mut number = 0;
    for (at, &byte) in window.iter().enumerate() {
        let digit = u32::from(byte).wrapping_sub(u32::from(b'0'));
        if digit > 9 {
            return (at > 0).then_some((number as i32, at, byte));
        }
        number = number * 10 + digit;
    }
    None
}

#[cold]
fn mismatch(name: &str, expected: &str, word: &[u8]) -> String {
    let found = match word {
        [] => "the end of the input".to_string(),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'0'..=b'9', 0, ..] | [0, b'0'..=b'9', ..] => {
            "UTF-16 text (as PowerShell's > writes); save the file as UTF-8".to_string()
        }
        _ => format!("{:?}", String::from_utf8_lossy(word)),
    };
    format!("{name}: expected {expected}, found {found}")
}
