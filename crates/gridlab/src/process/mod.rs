//! Runs a command within limits, and leaves nothing of it behind.
//!
//! gridlab does not start programs itself. It hands them to wardens: small copies of gridlab, one
//! for each run in progress. A child's peak memory starts from its parent's, so the parent has to
//! be small; and a warden that loses its pipe ends its program, however gridlab died.

mod pool;
pub mod warden;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub use pool::{Interrupted, Pool};
use serde::{Deserialize, Serialize};

use crate::output::{size, time};
use crate::platform::{self, Exit};

/// A command. No shell ever sees it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    /// Where it runs; by default, a temporary folder.
    pub folder: Option<OsString>,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Launch {
        Launch { words: vec![program.into()], ..Launch::default() }
    }

    pub fn args(mut self, args: impl IntoIterator<Item: Into<OsString>>) -> Launch {
        self.words.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn env(
        mut self,
        pairs: impl IntoIterator<Item = (impl Into<OsString>, impl Into<OsString>)>,
    ) -> Launch {
        self.environment.extend(pairs.into_iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    pub fn within(self, folder: impl Into<PathBuf>) -> Launch {
        Launch { folder: Some(folder.into().into()), ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// By the clock on the wall, so sleeping counts.
    pub time: Duration,
    pub memory_bytes: u64,
    /// What is kept of each stream. More than this on standard output stops the program.
    pub output_bytes: u64,
}

/// A judge ignores standard error, so only a flood of it stops a program.
const STDERR_BYTES: u64 = 64 << 20;
const MOST_PROCESSES: usize = 128;

/// A limit that a run went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excess {
    Processes,
    Memory,
    Output,
    Time,
}

/// How a run went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ending {
    pub exit: Exit,
    pub excess: Option<Excess>,
    pub elapsed: Duration,
    pub peak_bytes: u64,
}

impl Ending {
    /// What went wrong, in a sentence, if anything did.
    pub fn trouble(&self, limits: Limits) -> Option<String> {
        Some(match self.excess {
            Some(Excess::Time) => format!("It was still running after {}.", time(limits.time)),
            Some(Excess::Memory) => format!(
                "It held {}, and the limit is {}.",
                size(self.peak_bytes),
                size(limits.memory_bytes)
            ),
            Some(Excess::Output) => format!(
                "It printed more than {}, or {} on standard error.",
                size(limits.output_bytes),
                size(STDERR_BYTES)
            ),
            Some(Excess::Processes) => format!("It started more than {MOST_PROCESSES} processes."),
            None if self.exit == Exit::Code(0) => return None,
            None => format!("It ended with {}.", platform::describe(self.exit)),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Execution {
    pub fn succeeded(&self) -> bool {
        self.ending.exit == Exit::Code(0) && self.ending.excess.is_none()
    }
}

/// The streams are files in the warden's folder. A program can then ignore its input, reopen it as
/// `/dev/stdin`, or leave a child holding its output, and nothing blocks.
const STREAMS: [&str; 3] = [".stdin", ".stdout", ".stderr"];
