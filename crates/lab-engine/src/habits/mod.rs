//! Judges a program's logic with a habit set aside that the judge would not forgive.

use std::borrow::Cow;

use crate::Execution;

/// What is set aside, of what a program reads and prints. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {}

impl Habits {
    /// What the program must be given to read `case`.
    pub fn feed<'a>(&self, case: &'a str) -> Cow<'a, str> {
        case.into()
    }

    /// The same run, with only the answer on its standard output.
    pub fn set_aside(&self, execution: Execution) -> Execution {
        execution
    }
}
