//! Everything about running programs that differs between Linux, macOS and Windows.
//!
//! Each platform gives the same things:
//!
//! - `prepare_warden()` sets what every program inherits: a large stack and no crash dumps.
//! - `detach(command)` keeps the terminal's Ctrl-C from reaching a command.
//! - `Family` is a started program with all its descendants.
//! - `crash(exit)`, and the flags and spellings that its compilers and shells need.
#![allow(unsafe_code, reason = "std has no process groups, job objects or peak memory")]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Deep enough for any recursion that the judge accepts, yet below every memory limit, so that
/// endless recursion shows as a crash.
pub const STACK_BYTES: u64 = 256 << 20;

/// A way to die that the system names, and that tells something of the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// SIGSEGV or SIGBUS.
    Segmentation,
    /// SIGFPE.
    Arithmetic,
    /// SIGABRT.
    Abort,
    /// SIGILL or SIGTRAP.
    Trap,
    /// Windows' access violation.
    AccessViolation,
    /// Windows' division of an integer by zero.
    DivisionByZero,
    /// Windows' stack overflow.
    StackOverflow,
    /// Any other exception on Windows, by its code.
    Exception(u32),
}

/// What a family of processes holds right now.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub processes: usize,
}
