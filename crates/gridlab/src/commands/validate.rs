use std::path::PathBuf;

use anyhow::Result;

use crate::input::Source;
use crate::output::{self, GOOD};
use crate::{Status, problems};

/// Check that an input is legal, or point at the line that is not
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab validate 23289 case.in")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// The input file [default: standard input]
    input: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let source = Source::read(problem, self.input.as_deref())?;
        match problem.validate(&source.text) {
            Ok(input) => {
                let (id, numbers) = (problem.about().id(), input.numbers());
                output::print(format_args!(
                    "{GOOD}valid{GOOD:#}: an input of {id} with {numbers} numbers\n"
                ))?;
                Ok(Status::Fine)
            }
            Err(invalid) => {
                output::note(source.point_at(&invalid));
                Ok(Status::Wrong)
            }
        }
    }
}
