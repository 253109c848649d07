//! All that is known once a program has been judged.

use std::path::PathBuf;

use lab_engine::judge::{Judgement, Rejection, Verdict};
use lab_host::sanitizer::Finding;
use lab_host::{CompileError, Limits, Program};
use lab_kit::{Input, MistakeInfo, Problem};

use super::trial::Trial;

pub struct Report<'a> {
    pub problem: &'static dyn Problem,
    pub program: &'a Program,
    pub limits: Limits,
    /// The program's own arguments, for the commands to try next.
    pub arguments: Vec<String>,
    pub seed: u64,
    /// Whether `--only` chose the input.
    pub is_one_input: bool,
    pub trial: Result<Trial<'a>, &'a CompileError>,
    pub saved: Option<PathBuf>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match self.judgement() {
            Ok(_) => self.rejection().map_or(Verdict::Ac, |rejection| rejection.attempt.verdict),
            Err(_) => Verdict::Ce,
        }
    }

    pub(super) fn judgement(&self) -> Result<&Judgement, &CompileError> {
        self.trial.as_ref().map(|trial| &trial.judgement).map_err(|error| *error)
    }

    pub(super) fn finding(&self) -> Option<&(Input, Finding)> {
        self.trial.as_ref().ok()?.finding.as_ref()
    }

    pub(super) fn rejection(&self) -> Option<&Rejection> {
        self.judgement().ok()?.rejection.as_ref()
    }

    pub(super) fn mistakes(&self) -> Vec<MistakeInfo> {
        let diagnosis = self.rejection().and_then(|rejection| rejection.diagnosis.as_ref());
        diagnosis
            .iter()
            .flat_map(|it| it.mistakes.indices())
            .map(|index| self.problem.mistakes()[index])
            .collect()
    }
}
