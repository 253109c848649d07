use std::path::PathBuf;

use anyhow::{Result, bail};
use lab_kit::{Halt, Outcome};

use crate::{Refusal, Status, input, output, problems};

/// Print the right answer to an input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab solve 17822 case.in
  gridlab solve 17822 case.in --mistake floored-mean")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// The input file [default: standard input]
    input: Option<PathBuf>,
    /// Print what a program with this mistake would; may be repeated
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let mistakes = problems::mistakes(problem, &self.mistake)?;
        match input::load(problem, self.input.as_deref())?.outcome(mistakes) {
            Outcome::Answer(answer) => output::print(answer)?,
            Outcome::Halted(Halt::Crash) => bail!(Refusal("such a program crashes here".into())),
            Outcome::Halted(Halt::Endless) => {
                bail!(Refusal("such a program never ends here".into()))
            }
            Outcome::Halted(Halt::Unknown) => {
                bail!("there is no telling what such a program does here")
            }
        }
        Ok(Status::Fine)
    }
}
