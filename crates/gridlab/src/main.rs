//! The `gridlab` command line.
// `println!` panics on a closed pipe; everything goes through `output`.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod boards;
mod commands;
mod compare;
mod follow;
mod input;
mod judge;
mod layout;
mod new_lab;
mod output;
mod problems;
mod program;
mod replay;
mod stress;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod toy;
mod words;

use std::process::ExitCode;
use std::{env, fmt};

use bilingual::phrase;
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

/// Ctrl-C was pressed while a program ran. It is an error so that all is cleaned up on the way out.
#[derive(Debug)]
struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        phrase!("interrupted", "중단되었습니다").fmt(f)
    }
}

impl std::error::Error for Interrupted {}

fn main() -> ExitCode {
    let result = match lab_host::serve_if_warden() {
        Some(served) => served.map(|()| Status::Fine).map_err(words::failure),
        None => {
            bilingual_cli::parse::<commands::Cli>(problems::join_titles(env::args_os().collect()))
                .run()
        }
    };
    match result {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::from(1),
        // The shell's convention for Ctrl-C.
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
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
