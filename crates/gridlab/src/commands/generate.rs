use anyhow::{Context, Result};
use lab_engine::judge::expose;

use crate::{Status, output, problems};

/// Print a legal input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab gen 23289 --seed 7
  gridlab gen 20057 --shape max
  gridlab gen 17822 --mistake powers")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// The same seed gives the same input
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The kind of input; `gridlab show ID` lists them, and `max` is the largest
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Make a small input that a program with this mistake gets wrong
    #[arg(long, value_name = "NAME", conflicts_with = "shape")]
    mistake: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let input = match (self.shape, self.mistake) {
            (Some(shape), _) => problem
                .generate(&shape, self.seed)
                .ok_or_else(|| problems::unknown("shape", &shape, problem, problem.shapes()))?,
            (_, Some(name)) => expose(problem, problems::mistakes(problem, &[name])?, self.seed)
                .context("no generated case exposes it; try another --seed")?,
            // The multiplier scatters neighbouring seeds over all the sizes and shapes.
            (None, None) => {
                problem.case(self.seed, self.seed.wrapping_mul(0x9E37_79B9) % (1 << 20))
            }
        };
        output::print(input.text())?;
        Ok(Status::Fine)
    }
}
