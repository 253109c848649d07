//! Judges a program's logic with a habit set aside that the judge would not forgive.
//!
//! A [`Look`] runs a failing program on a few tiny cases to see which [`Habits`] it has. With those,
//! [`Aside`] makes it a runner like any other, so the search, the diagnosis and the shrinking need
//! know nothing of them. [`together`] adds what only the exam's form can get wrong.

mod aside;
mod exam;
mod heard;
mod look;
mod place;
mod placing;
mod prints;
mod together;

use std::borrow::Cow;
use std::iter;

pub use aside::{Aside, is_drowned};
pub use heard::{Gain, Heard};
pub use look::{Debugging, Look, may_print_extra};
pub use place::{Among, End, Place};
pub use together::{Sitting, Together, sit, together};

use crate::Execution;

/// What is set aside, of what a program reads and prints. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// It reads a count of cases first.
    pub counts: bool,
    /// What to make of `#1` before its answer.
    pub label: Label,
    /// Where its answer is, if it prints more than that.
    pub place: Option<Place>,
    /// Printing alone can make it run out of time, so a run that prints much gets longer.
    pub floods: bool,
}

/// What to make of `#1` before an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    /// It is wrong, like any other word too many.
    #[default]
    Refused,
    /// It is passed over.
    Ignored,
    /// An answer without it is wrong.
    Required,
}

impl Habits {
    /// What the exam demands.
    pub const EXAM: Habits =
        Habits { counts: true, label: Label::Required, place: None, floods: false };

    /// What the program must be given to read `case`.
    pub fn feed<'a>(&self, case: &'a str) -> Cow<'a, str> {
        if self.counts { exam::paper([case].into_iter()).into() } else { case.into() }
    }

    /// The same run, with only the answer on its standard output. One that ended badly has no
    /// answer, and is left as it is.
    pub fn set_aside(&self, mut execution: Execution) -> Execution {
        if execution.succeeded() && (self.label != Label::Refused || self.place.is_some()) {
            execution.stdout = match (self.around_label(&execution.stdout), &self.place) {
                (Some([_, after]), Some(place)) => place.answer(after),
                (Some(halves), None) => halves.concat(),
                // No right answer ends so.
                (None, _) => [&execution.stdout[..], b"\n#"].concat(),
            };
        }
        execution
    }

    /// What comes before the label and after it. `None` if it is required and missing.
    fn around_label<'a>(&self, output: &'a [u8]) -> Option<[&'a [u8]; 2]> {
        let whole = [&[], output];
        match self.label {
            Label::Refused => Some(whole),
            Label::Ignored => exam::around_label(output, 1).or(Some(whole)),
            Label::Required => exam::around_label(output, 1),
        }
    }
}

/// As a judge splits an output, and also at the signs in `ans=3` and `ans:3`.
fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> + Clone {
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || b"=:".contains(byte);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Each trimmed, and none blank.
fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// Whether `part` has words, and they stand in a row somewhere in `text`.
fn holds(text: &[u8], part: &[u8]) -> bool {
    let (mut rest, length) = (words(text), words(part).count());
    let mut starts = iter::from_fn(|| Some(rest.clone()).filter(|_| rest.next().is_some()));
    length > 0 && starts.any(|start| start.take(length).eq(words(part)))
}
