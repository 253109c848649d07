//! The subcommands. Each file has one command's arguments and its `run`.

mod bundle;
mod compare;
mod completions;
mod generate;
mod judge;
mod list;
mod new;
mod replay;
mod show;
mod solve;
mod validate;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::Status;

/// Find a small failing case for your solution, name the mistake, and watch the simulation.
#[derive(Parser)]
#[command(
    name = "gridlab",
    version,
    after_help = "\
Examples:
  gridlab list
  gridlab judge 23289 Main.java

Exit status: 0 success, 1 the thing examined is wrong, 2 the command could not do its job."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::Args),
    Show(show::Args),
    Judge(judge::Args),
    Compare(compare::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Replay(replay::Args),
    Bundle(bundle::Args),
    New(new::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::List(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Judge(args) => args.run(),
            Command::Compare(args) => args.run(),
            Command::Solve(args) => args.run(),
            Command::Validate(args) => args.run(),
            Command::Gen(args) => args.run(),
            Command::Replay(args) => args.run(),
            Command::Bundle(args) => args.run(),
            Command::New(args) => args.run(),
            Command::Completions(args) => args.run(),
        }
    }
}
