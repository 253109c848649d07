//! What a tracer sees of one run, in the same terms for every language.

use serde::Deserialize;

use crate::Execution;

/// A program whose variables can be watched.
pub trait Watcher: Sync {
    /// A fault of the machine.
    type Error;

    /// Runs the program on each input, several at once if it likes, and records its variables.
    fn watch(
        &self,
        inputs: &[(&str, Reach)],
    ) -> Result<Result<Vec<Watched>, Unwatched>, Self::Error>;
}

/// Why a program cannot be watched at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwatched {
    /// It was given as a command, so there is no source.
    NoSource,
    /// There is no tracer for its language.
    Language,
    /// Its source could not be parsed, or so rewritten.
    CannotRewrite,
    /// The rewritten copy did not build.
    CannotBuild,
}

/// How much of each sequence is recorded. Arrays are often declared for the largest input, and a
/// small one uses only their start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The items of a sequence that holds sequences, and of each sequence inside that.
    pub side: usize,
    /// The items of any other sequence, map or set.
    pub length: usize,
}

/// One watched run.
#[derive(Clone, Debug)]
pub struct Watched {
    /// What it printed and how it ended.
    pub execution: Execution,
    /// Every variable that was recorded.
    pub variables: Vec<Variable>,
    /// What became of them, in order.
    pub changes: Vec<Change>,
    /// The line that was running when it crashed, if it did.
    pub crash_line: Option<u32>,
    /// False if recording stopped, at its limit of size or time, before the program did.
    pub is_whole: bool,
}

/// A variable of the program. All calls of a function share its locals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    /// As the source spells it.
    pub name: String,
    /// The function that it is local to. `None` for a global or a static field.
    pub function: Option<String>,
}

/// A new value for a variable, or for a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Counts the moments at which the tracer looked. Changes that share one happened together,
    /// and the states between them never existed.
    pub look: u32,
    /// The line of the user's file that had just run, from 1.
    pub line: u32,
    /// An index into [`Watched::variables`].
    pub variable: usize,
    /// Which part: at each level, an index into a list or into a record's fields. It is empty for
    /// the whole variable, as it always is the first time, and names only parts that exist.
    pub path: Vec<usize>,
    /// What that part now holds.
    pub value: Datum,
}

/// A value, as far as it is made of integers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(untagged)]
pub enum Datum {
    /// `None`, a null pointer, a fraction, or anything that cannot be read.
    Nothing,
    /// An integer, a whole floating-point number, a truth value, or a C or Java character.
    Int(i64),
    /// A string.
    Text(String),
    /// An array, list, tuple, pair, deque, queue from its front, stack from its bottom, or set.
    List(Vec<Datum>),
    /// An object or a struct.
    Record {
        /// Its fields by name, always in the same order.
        fields: Vec<(String, Datum)>,
    },
    /// A dictionary.
    Map {
        /// Its keys and values, in any order.
        entries: Vec<(Datum, Datum)>,
    },
}
