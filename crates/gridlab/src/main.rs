//! The `gridlab` command line.
// `println!` panics on a closed pipe; everything goes through `output`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod bundle;
mod checkout;
mod clipboard;
mod commands;
mod files;
mod input;
mod output;
mod problems;
mod replay;
mod text;

use std::fmt;
use std::process::ExitCode;

use clap::Parser;

/// What a command that did its job found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    /// Exit status 0.
    Fine,
    /// Exit status 1: the thing examined is wrong.
    Wrong,
}

/// An error that lies in the thing examined, so that it too ends with exit status 1, not 2.
#[derive(Debug)]
struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::from(1),
        Err(error) => {
            output::error(&error);
            ExitCode::from(if error.is::<Refusal>() { 1 } else { 2 })
        }
    }
}
