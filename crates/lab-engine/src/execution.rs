//! What comes out of one run of a program.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What a run printed, and how it ended.
#[derive(Clone, Debug)]
pub struct Execution {
    /// How it ended, and what it cost.
    pub ending: Ending,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: Vec<u8>,
}

impl Execution {
    /// Whether it ended by itself, within every limit, with exit status 0.
    pub fn succeeded(&self) -> bool {
        self.ending.exit == Exit::Code(0) && self.ending.excess.is_none()
    }
}

/// How a run ended, and what it cost.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ending {
    /// What the system reported.
    pub exit: Exit,
    /// The limit that it went past, if any.
    pub excess: Option<Excess>,
    /// The time that it is charged: what it computed for, and `waited`. A busy machine adds nothing.
    pub elapsed: Duration,
    /// The part of `elapsed` for which it was asleep or blocked.
    pub waited: Duration,
    /// The most memory that it held.
    pub peak_bytes: u64,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// With this exit status.
    Code(i32),
    /// By this signal.
    Signal(i32),
}

impl Default for Exit {
    fn default() -> Exit {
        Exit::Code(0)
    }
}

/// A limit that a run went past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Excess {
    /// It started too many processes.
    Processes,
    /// It held too much memory.
    Memory,
    /// It printed too much.
    Output,
    /// It took too long.
    Time,
}
