use std::ops::RangeInclusive;

use super::scanner::LONGEST_WORD;
use super::{InputError, Scanner};

impl Scanner {
    /// The next word, which must be a single one of the characters in `allowed`.
    pub fn letter(&mut self, name: &str, allowed: &str) -> Result<char, InputError> {
        let parse = |word: &str| word.parse().ok().filter(|&letter| allowed.contains(letter));
        self.parse_word(name, LONGEST_WORD, parse, || format!("one letter out of {allowed:?}"))
    }

    /// The place in `allowed` of the next word, which must be one of them.
    #[inline] // Where `allowed` is a constant, the search becomes a few comparisons of integers.
    pub fn word(&mut self, name: &str, allowed: &[&str]) -> Result<usize, InputError> {
        if let [b' ', text @ ..] = self.words.unread() {
            let length = text.iter().take_while(|byte| byte.is_ascii_graphic()).count();
            if let (word @ [_, ..], [b' ' | b'\n', ..]) = text.split_at(length) {
                if let Some(place) = allowed.iter().position(|known| known.as_bytes() == word) {
                    self.words.advance(1 + length);
                    self.line = self.words.line;
                    return Ok(place);
                }
            }
        }
        self.unusual_word(name, allowed)
    }

    /// Whatever the fast path of [`word`](Scanner::word) would not take.
    #[inline(never)]
    fn unusual_word(&mut self, name: &str, allowed: &[&str]) -> Result<usize, InputError> {
        let parse = |word: &str| allowed.iter().position(|&known| known == word);
        let longest = allowed.iter().fold(LONGEST_WORD, |most, known| most.max(known.len() + 1));
        self.parse_word(name, longest, parse, || format!("one of {}", allowed.join(" ")))
    }

    /// A row of `count` characters out of `allowed`, with no spaces between them.
    pub fn letters(
        &mut self,
        name: &str,
        count: usize,
        allowed: &str,
    ) -> Result<Vec<char>, InputError> {
        let parse = |word: &str| {
            let row: Vec<char> = word.chars().collect();
            (row.len() == count && row.iter().all(|&it| allowed.contains(it))).then_some(row)
        };
        let expected = || format!("{count} characters out of {allowed:?}, with no spaces");
        // A character is at most four bytes.
        self.parse_word(name, 4 * count + LONGEST_WORD, parse, expected)
    }

    /// A row of `count` digits in `range`, with no spaces between them.
    pub fn digits(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i32>,
    ) -> Result<Vec<i32>, InputError> {
        let digit = |it: char| Some(it.to_digit(10)? as i32).filter(|digit| range.contains(digit));
        let parse = |word: &str| word.chars().map(digit).collect::<Option<Vec<_>>>();
        let parse = |word: &str| parse(word).filter(|row| row.len() == count);
        let (low, high) = (range.start(), range.end());
        let expected = || format!("{count} digits from {low} to {high}, with no spaces");
        self.parse_word(name, count + LONGEST_WORD, parse, expected)
    }
}
