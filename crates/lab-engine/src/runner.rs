//! The engine's one way to a program.

use std::time::Duration;

use lab_kit::Input;

use crate::Execution;

/// A program that can be run.
pub trait Runner: Sync {
    /// A fault of the machine. It ends the engine's work, and is never the program's verdict.
    type Error;

    /// Runs the program on inputs 0, 1, 2 and so on of `batch`, several at once if it likes, and
    /// starts no more once some digest wants no more.
    ///
    /// Returns what was kept of each run, in order and with none skipped. So there is at least one
    /// unless the batch is empty, and there may be a few after the one that wanted no more.
    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, Self::Error>;

    /// Whether runs that [only screen](Batch::screens) are for now made in a warm worker.
    fn is_screening(&self) -> bool {
        false
    }

    /// A screened run has differed from a fresh one, so from now on every run is to be fresh.
    fn stop_screening(&self) {}

    /// How much of a batch runs at once.
    fn width(&self) -> Width;
}

/// Runs that do not depend on each other.
///
/// The runner makes each input and digests each run when it gets to it. That spreads the model's
/// work over the cores too, and no batch's inputs and outputs are ever all in memory.
pub struct Batch<'a, I, T> {
    /// How many inputs there are.
    pub count: usize,
    /// How long each run may take.
    pub time: Duration,
    /// Whether the runs may be made in a warm worker. That is quick, but only a guess at what a
    /// fresh process does, and tells nothing of its time or memory.
    pub screens: bool,
    /// Makes the input with this index.
    pub input: &'a (dyn Fn(usize) -> I + Sync),
    /// Takes a finished run.
    pub digest: &'a (dyn Fn(I, Execution) -> Digest<T> + Sync),
}

/// Something that a program can be given to read.
pub trait Feed {
    /// What it reads.
    fn text(&self) -> &str;
}

impl Feed for Input {
    fn text(&self) -> &str {
        Input::text(self)
    }
}

impl Feed for String {
    fn text(&self) -> &str {
        self
    }
}

/// What the engine makes of a finished run.
pub struct Digest<T> {
    /// What it wants back.
    pub kept: T,
    /// Whether the rest of the batch is still wanted.
    pub wants_more: bool,
}

/// How much of a batch runs at once.
#[derive(Clone, Copy, Debug)]
pub struct Width {
    /// Runs in progress, at least 1.
    pub jobs: usize,
    /// How many of them have a core to themselves, at least 1.
    pub cores: usize,
}
