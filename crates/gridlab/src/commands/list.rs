use anyhow::Result;

use crate::Status;
use crate::output::{self, BOLD};

/// List the problems
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab list")]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        let all = || lab_catalog::LABS.iter().map(|problem| problem.about());
        let width = all().map(|about| about.name.len()).max().unwrap_or(0);
        output::stream(|out| {
            all().try_for_each(|about| {
                let (id, name) = (about.id(), about.name);
                writeln!(
                    out,
                    "{BOLD}{id:5}{BOLD:#}  {name:width$}  {} ({})",
                    about.title, about.korean_title
                )
            })
        })?;
        Ok(Status::Fine)
    }
}
