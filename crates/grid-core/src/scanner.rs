use std::io::Read;
use std::ops::RangeInclusive;

use super::words::{Words, LONGEST_WORD};
use super::{Grid, InputError, Pos};

/// Reads integers, checking each against its range. Any white space separates them.
///
/// Every method takes the quantity's `name`, for the error message.
pub struct Scanner {
    words: Words,
    /// The line of the latest number.
    line: u64,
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
        self.plain_int(name, low, high)
    }

    /// The plain path takes whatever the fast ones would not, and words every error.
    #[inline(never)]
    fn plain_int(&mut self, name: &str, low: i32, high: i32) -> Result<i32, InputError> {
        let number = match self.words.next_word() {
            Ok([]) => return Err(self.error(mismatch(name, low, high, &[]))),
            Ok(word) => parse(word)
                .filter(|&number| low <= number && number <= high)
                .ok_or_else(|| mismatch(name, low, high, word)),
            Err(error) => Err(format!("cannot read {name}: {error}")),
        };
        self.line = self.words.line;
        number.map_err(|message| self.error(message))
    }

    /// A row and a column counted from 1, as a position counted from 0.
    pub fn pos(&mut self, name: &str, rows: i32, cols: i32) -> Result<Pos, InputError> {
        let mut index = |part: &str, count: i32| {
            self.int(part, 1..=count).map(|number| number - 1).map_err(|mut error| {
                error.message = format!("{name} {}", error.message);
                error
            })
        };
        Ok(Pos::new(index("row", rows)?, index("column", cols)?))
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

    /// A grid of numbers in `range`. Check `rows` and `cols` first: this allocates by them.
    pub fn grid<T: Copy + From<i16>>(
        &mut self,
        name: &str,
        rows: i32,
        cols: i32,
        range: RangeInclusive<i16>,
    ) -> Result<Grid<T>, InputError> {
        let mut grid = Grid::new(rows, cols, T::from(0));
        self.fill(name, range, grid.cells_mut())?;
        Ok(grid)
    }

    /// Fills `numbers` with numbers in `range`, several times faster than [`int`](Scanner::int).
    pub fn fill<T: From<i16>>(
        &mut self,
        name: &str,
        range: RangeInclusive<i16>,
        numbers: &mut [T],
    ) -> Result<(), InputError> {
        let (low, high) = range.into_inner();
        let mut done = 0;
        while done < numbers.len() {
            numbers[done] = T::from(self.int(name, low.into()..=high.into())? as i16);
            done += 1;
            if let [b' ', text @ ..] = self.words.unread() {
                let (count, used) = short_numbers(text, low, high, &mut numbers[done..]);
                self.words.advance(used);
                done += count;
            }
        }
        Ok(())
    }

    /// An error on the latest number's line, for a rule that no range expresses.
    pub fn reject(&self, name: &str, expected: &str, found: i32) -> InputError {
        self.error(format!("{name}: expected {expected}, found {found}"))
    }

    /// The line of any text that has arrived after the latest number. This never waits for more.
    pub(super) fn leftover_line(&mut self) -> Option<u64> {
        self.words.skip_spaces();
        (!self.words.unread().is_empty()).then_some(self.words.line)
    }

    fn error(&self, message: String) -> InputError {
        InputError { line: self.line, message }
    }
}

/// The fast path for a row: reads short numbers, each followed by one space, and stops before
/// anything else. Returns how many numbers it read and how many bytes they took.
#[inline(never)]
fn short_numbers<T: From<i16>>(text: &[u8], low: i16, high: i16, out: &mut [T]) -> (usize, usize) {
    let (mut rest, wanted, span) = (text, out.len(), (i32::from(high) - i32::from(low)) as u32);
    let mut slots = out.iter_mut();
    while let Some((number, digits, b' ')) = short_number(rest) {
        // Below `low` casts to a huge number, so one comparison checks both ends.
        if (number - i32::from(low)) as u32 > span {
            break;
        }
        match slots.next() {
            Some(slot) => *slot = T::from(number as i16),
            None => break,
        }
        rest = &rest[digits + 1..];
    }
    (wanted - slots.len(), text.len() - rest.len())
}

/// The one to four digits that `text` starts with: their value, their count and the next byte.
#[inline(always)]
fn short_number(text: &[u8]) -> Option<(i32, usize, u8)> {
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

fn parse(word: &[u8]) -> Option<i32> {
    let (sign, digits) = match word {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] => (1, digits),
        digits => (1, digits),
    };
    if digits.is_empty() || word.len() >= LONGEST_WORD {
        return None;
    }
    digits.iter().try_fold(0i32, |number, &byte| {
        number.checked_mul(10)?.checked_add(sign * char::from(byte).to_digit(10)? as i32)
    })
}

#[cold]
fn mismatch(name: &str, low: i32, high: i32, word: &[u8]) -> String {
    let found = match word {
        [] => "the end of the input".to_string(),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'0'..=b'9', 0, ..] | [0, b'0'..=b'9', ..] => {
            "UTF-16 text (as PowerShell's > writes); save the file as UTF-8".to_string()
        }
        _ => format!("{:?}", String::from_utf8_lossy(word)),
    };
    format!("{name}: expected a number from {low} to {high}, found {found}")
}
