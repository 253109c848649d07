use anyhow::Result;
use clap::CommandFactory;

use crate::{Status, output};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab completions bash")]
pub struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        // Into memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "gridlab", &mut script);
        output::verbatim(&String::from_utf8(script)?)?;
        Ok(Status::Fine)
    }
}
