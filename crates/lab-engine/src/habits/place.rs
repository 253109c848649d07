//! Where an answer stands in an output that holds more.
//!
//! A place is a rule about position and looks. It never sees the right answer to the case at hand,
//! so it cannot make a wrong program right.

use std::collections::BTreeSet;

use itertools::{Either, Itertools};

use super::{lines, words};

/// Where an answer stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Only what follows the last line's start that reads so is looked at, as with `answer:`.
    pub after: Option<Vec<u8>>,
    /// What the output is taken to be made of.
    pub among: Among,
    /// The end of those at which the answer is.
    pub end: End,
    pub(super) shape: Shape,
}

/// The pieces of an output, some of which are the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    /// All its lines.
    Lines,
    /// The lines that could be an answer's, going by their looks.
    BareLines,
    /// The words that could be an answer's, whatever shares their lines.
    Values,
}

/// An end of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its own name")]
pub enum End {
    First,
    Last,
}

/// What a problem's answers look like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many words an answer has, if all have as many.
    pub length: Option<usize>,
    /// The most words on a line.
    width: usize,
    has_numbers: bool,
    /// Of the words that are not numbers.
    letters: BTreeSet<u8>,
    word_lengths: BTreeSet<usize>,
}

impl Place {
    /// Whether the answer is every line that looks like one, and not those at one end.
    pub fn is_scattered(&self) -> bool {
        self.among != Among::Lines && self.shape.length.is_none()
    }

    pub(super) fn answer(&self, output: &[u8]) -> Vec<u8> {
        self.pieces(output).iter().flat_map(|&piece| [piece, b"\n"]).collect_vec().concat()
    }

    pub(super) fn pieces<'a>(&self, output: &'a [u8]) -> Vec<&'a [u8]> {
        let (shape, output) = (&self.shape, self.scope(output));
        let all: Box<dyn DoubleEndedIterator<Item = &[u8]>> = match self.among {
            Among::Lines => Box::new(lines(output)),
            Among::BareLines => Box::new(lines(output).filter(|line| shape.is_bare(line))),
            Among::Values => Box::new(words(output).filter(|word| shape.is_value(word))),
        };
        let inward =
            if self.end == End::First { Either::Left(all) } else { Either::Right(all.rev()) };
        let mut taken = 0;
        let belongs = |piece: &&[u8]| match shape.length {
            Some(length) => {
                let has_room = taken < length;
                taken += words(piece).count().max(1);
                has_room
            }
            None => shape.is_bare(piece),
        };
        let mut pieces = inward.take_while(belongs).collect_vec();
        if self.end == End::Last {
            pieces.reverse();
        }
        pieces
    }

    fn scope<'a>(&self, output: &'a [u8]) -> &'a [u8] {
        let Some(label) = &self.after else { return output };
        let starts_a_line = |&at: &usize| at == 0 || output[at - 1] == b'\n';
        let starts = output.windows(label.len()).positions(|it| it == label);
        starts.rev().find(starts_a_line).map_or(&[], |at| &output[at + label.len()..])
    }
}

impl Shape {
    pub fn of(answers: &[String]) -> Shape {
        let answers = || answers.iter().map(String::as_bytes);
        let length = answers().map(|it| words(it).count()).all_equal_value().ok();
        let widest = answers().flat_map(lines).map(|line| words(line).count()).max();
        let (numbers, others): (Vec<_>, Vec<_>) =
            answers().flat_map(words).partition(|word| is_number(word));
        Shape {
            length,
            // A judge also takes a short answer all on one line.
            width: length.or(widest).unwrap_or(0),
            has_numbers: !numbers.is_empty(),
            letters: others.iter().copied().flatten().copied().collect(),
            word_lengths: others.iter().map(|word| word.len()).collect(),
        }
    }

    /// Whether `text` could be a whole answer.
    pub fn fits(&self, text: &[u8]) -> bool {
        lines(text).all(|line| self.is_bare(line))
            && self.length.is_none_or(|length| words(text).count() == length)
    }

    pub fn is_bare(&self, line: &[u8]) -> bool {
        let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.enumerate().all(|(at, word)| at < self.width && self.is_value(word))
    }

    fn is_value(&self, word: &[u8]) -> bool {
        let is_spelt_alike = || word.iter().all(|letter| self.letters.contains(letter));
        (self.has_numbers && is_number(word))
            || (self.word_lengths.contains(&word.len()) && is_spelt_alike())
    }
}

fn is_number(word: &[u8]) -> bool {
    let digits = word.strip_prefix(b"-").unwrap_or(word);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}
