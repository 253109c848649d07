//! What `stress` builds and reports.

pub mod fault;
mod helper;
mod json;
mod notes;
mod prose;

use std::path::PathBuf;

pub use helper::{Helper, Role};
use lab_engine::judge::Verdict;
use lab_engine::stress::{Failure, Outcome, Seeds};
use lab_host::{CompileError, Limits, Program};
use lab_kit::About;

/// Stands for the problem, whose limits are not known. Its name is the folder
/// in which counterexamples are saved.
pub const ANY_PROBLEM: About = About::new("stress", ["", ""], "", "").limits(2000, 512);

pub struct Report<'a> {
    pub program: &'a Program,
    pub reference: &'a Program,
    pub limits: Limits,
    /// The arguments that name the program and the reference again.
    pub arguments: Vec<String>,
    pub seeds: Seeds,
    /// The name of the input, if `--only` chose it.
    pub given: Option<&'a str>,
    pub outcome: Result<Outcome, &'a CompileError>,
    pub saved: Option<PathBuf>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Ok(_) => self.failure().map_or(Verdict::Ac, |failure| failure.verdict),
            Err(_) => Verdict::Ce,
        }
    }

    fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref().ok()?.failure.as_ref()
    }
}
