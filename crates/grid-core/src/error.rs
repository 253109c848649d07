use std::error::Error;
use std::fmt;

/// Bad input. It prints as one line: where, what was expected and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(super) line: u64,
    pub(super) message: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl Error for InputError {}
