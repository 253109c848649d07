use std::error::Error;
use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::field::{Domain, Field};
use crate::{Board, Cell, Locale, Phrase, Text, words};

/// Why a text is not a legal input. It prints in the current language.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invalid {
    /// The offending line, from 1.
    pub line: usize,
    /// The offending bytes of the text.
    pub span: Range<usize>,
    /// The limit that they break, in English. Any quoted input has its control characters escaped.
    pub message: String,
    /// Whether the text only ended too soon, so that more of it might make it legal.
    pub truncated: bool,
    korean: String,
}

impl Invalid {
    /// The [`message`](Invalid::message) in `locale`.
    pub fn message_in(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.message,
            Locale::Korean => &self.korean,
        }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", words::on_line(self.line, self.message_in(Locale::current())))
    }
}

impl Error for Invalid {}

/// A lab's parser and validator in one: each limit is written where its value is read.
pub struct Reader<'a> {
    text: &'a str,
    pub(crate) fields: Vec<Field>,
}

impl<'a> Reader<'a> {
    /// Solvers give up on a word of this many bytes, so it is not legal here either.
    const TOO_LONG: usize = 24;

    pub(crate) fn new(text: &'a str) -> Reader<'a> {
        Reader { text, fields: Vec::new() }
    }

    /// The next number, which must lie in `range`, under the statement's letter for it.
    pub fn int(&mut self, name: &'static str, range: RangeInclusive<i64>) -> Result<i64, Invalid> {
        self.int_named(words::in_english(name), range)
    }

    /// Like [`int`](Reader::int), for a number whose name is in words.
    pub fn int_named(&mut self, name: Phrase, range: RangeInclusive<i64>) -> Result<i64, Invalid> {
        let (low, high) = range.into_inner();
        self.next(name, Domain::Numbers { low, high })
    }

    /// The next word, which must be one of `words`. List the plainest first: the shrinker moves
    /// toward it.
    pub fn word(
        &mut self,
        name: Phrase,
        words: &'static [&'static str],
    ) -> Result<&'static str, Invalid> {
        Ok(words[self.next(name, Domain::Words(words))? as usize])
    }

    /// A character that stands alone, which must be one of `letters`, the plainest first.
    pub fn letter(&mut self, name: Phrase, letters: &'static str) -> Result<char, Invalid> {
        let place = self.next(name, Domain::Letters(letters))?;
        Ok(letters.chars().nth(place as usize).expect("a place among the letters"))
    }

    /// A row of `length` of `letters` with no spaces. Each character counts as one number, so
    /// [`require_earlier`](Reader::require_earlier) can blame any of them.
    pub fn row(
        &mut self,
        name: Phrase,
        length: i64,
        letters: &'static str,
    ) -> Result<Vec<char>, Invalid> {
        let span = self.next_word();
        let span = span.ok_or_else(|| self.ended(words::wrong_length(name, length, None)))?;
        let row = &self.text[span.clone()];
        for (at, letter) in row.char_indices().take(length as usize) {
            let start = span.start + at;
            self.take(name, Domain::Letters(letters), start..start + letter.len_utf8())?;
        }
        let found = row.chars().count();
        if found != length as usize {
            let truncated = found < length as usize && span.end == self.text.len();
            let invalid = self.invalid(span, words::wrong_length(name, length, Some(found)));
            return Err(Invalid { truncated, ..invalid });
        }
        Ok(row.chars().collect())
    }

    /// A board of `letters`, as one [`row`](Reader::row) after another.
    pub fn rows(
        &mut self,
        name: Phrase,
        rows: i64,
        cols: i64,
        letters: &'static str,
    ) -> Result<Board<char>, Invalid> {
        let lines = self.list(rows, |input| input.row(name, cols, letters))?;
        Ok(Board::from_fn(rows, cols, |cell| lines[cell.row as usize - 1][cell.col as usize - 1]))
    }

    /// A row and a column of a `rows` by `cols` board, under the two `names`.
    pub fn cell(
        &mut self,
        names: [&'static str; 2],
        rows: i64,
        cols: i64,
    ) -> Result<Cell, Invalid> {
        self.cell_named(names.map(words::in_english), rows, cols)
    }

    /// Like [`cell`](Reader::cell), with names in both languages.
    pub fn cell_named(
        &mut self,
        [row, col]: [Phrase; 2],
        rows: i64,
        cols: i64,
    ) -> Result<Cell, Invalid> {
        Ok(Cell::new(self.int_named(row, 1..=rows)?, self.int_named(col, 1..=cols)?))
    }

    /// A board of numbers in `range`.
    pub fn board(
        &mut self,
        name: &'static str,
        rows: i64,
        cols: i64,
        range: RangeInclusive<i64>,
    ) -> Result<Board<i64>, Invalid> {
        self.board_named(words::in_english(name), rows, cols, range)
    }

    /// Like [`board`](Reader::board), with a name in both languages.
    pub fn board_named(
        &mut self,
        name: Phrase,
        rows: i64,
        cols: i64,
        range: RangeInclusive<i64>,
    ) -> Result<Board<i64>, Invalid> {
        self.board_with(rows, cols, |input, _| input.int_named(name, range.clone()))
    }

    /// A board whose cells `read` takes one by one, so that it can [`require`](Reader::require)
    /// things of each.
    pub fn board_with(
        &mut self,
        rows: i64,
        cols: i64,
        mut read: impl FnMut(&mut Self, Cell) -> Result<i64, Invalid>,
    ) -> Result<Board<i64>, Invalid> {
        let mut board = Board::new(rows, cols, 0);
        for cell in board.cells() {
            board[cell] = read(self, cell)?;
        }
        Ok(board)
    }

    /// `count` items, each taken by `read`.
    pub fn list<T>(
        &mut self,
        count: i64,
        mut read: impl FnMut(&mut Self) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        (0..count).map(|_| read(self)).collect()
    }

    /// Checks a guarantee that no range expresses, and blames the latest number if it fails.
    /// Give a [`Phrase`] or a [`Text`] as the `rule`, to have it in both languages.
    pub fn require(&self, holds: bool, rule: impl fmt::Display) -> Result<(), Invalid> {
        self.require_earlier(0, holds, rule)
    }

    /// Like [`require`](Reader::require), but `rule` is put into words only if it fails.
    pub fn require_with(&self, holds: bool, rule: impl FnOnce() -> Text) -> Result<(), Invalid> {
        if holds { Ok(()) } else { self.require(false, rule()) }
    }

    /// Like [`require`](Reader::require), but blames the number `back` places before the latest.
    pub fn require_earlier(
        &self,
        back: usize,
        holds: bool,
        rule: impl fmt::Display,
    ) -> Result<(), Invalid> {
        if holds {
            return Ok(());
        }
        let span = self.fields.iter().nth_back(back).map_or(0..0, |field| field.span.clone());
        Err(self.invalid(span, Text::of(rule)))
    }

    pub(crate) fn leftover(&self) -> Option<Invalid> {
        self.next_word().map(|span| self.invalid(span, words::EXTRA_TEXT.into()))
    }

    fn next(&mut self, name: Phrase, domain: Domain) -> Result<i64, Invalid> {
        let span = self.next_word().ok_or_else(|| self.ended(words::not_in(name, domain, None)))?;
        self.take(name, domain, span)
    }

    fn take(&mut self, name: Phrase, domain: Domain, span: Range<usize>) -> Result<i64, Invalid> {
        let word = &self.text[span.clone()];
        let Some(value) = domain.value(word).filter(|_| word.len() < Self::TOO_LONG) else {
            let start: String = word.chars().take(Self::TOO_LONG).collect();
            return Err(self.invalid(span, words::not_in(name, domain, Some(&start))));
        };
        self.fields.push(Field { name, value, domain, span });
        Ok(value)
    }

    fn ended(&self, message: Text) -> Invalid {
        Invalid { truncated: true, ..self.invalid(self.latest(), message) }
    }

    fn latest(&self) -> Range<usize> {
        self.fields.last().map_or(0..0, |field| field.span.clone())
    }

    fn next_word(&self) -> Option<Range<usize>> {
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
        let rest = self.text[self.latest().end..].trim_start_matches(is_space);
        let start = self.text.len() - rest.len();
        (!rest.is_empty()).then(|| start..start + rest.find(is_space).unwrap_or(rest.len()))
    }

    fn invalid(&self, span: Range<usize>, message: Text) -> Invalid {
        Invalid {
            line: self.text[..span.start].matches('\n').count() + 1,
            span,
            message: message.english().into(),
            korean: message.get(Locale::Korean).into(),
            truncated: false,
        }
    }
}
