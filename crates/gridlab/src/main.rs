//! The `gridlab` command line.
// `println!` panics on a closed pipe; everything goes through `output`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod commands;
mod compare;
#[cfg(test)]
mod fuzz;
mod input;
mod judge;
mod new_lab;
mod output;
mod platform;
mod problems;
mod process;
mod program;
mod replay;

use std::process::ExitCode;
use std::{env, fmt};

use clap::Parser;
use user_files::{files, text};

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
    let result = if env::args_os().nth(1).is_some_and(|it| it == process::warden::ARGUMENT) {
        process::warden::serve().map(|()| Status::Fine)
    } else {
        commands::Cli::parse().run()
    };
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::from(1),
        // The shell's convention for Ctrl-C.
        Err(error) if error.is::<process::Interrupted>() => ExitCode::from(130),
        Err(error) => {
            output::error(&error);
            ExitCode::from(if error.is::<Refusal>() || error.is::<grid_bundle::Refusal>() {
                1
            } else {
                2
            })
        }
    }
}
