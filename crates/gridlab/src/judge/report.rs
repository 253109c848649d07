//! All that is known once a program has been judged.

use std::path::PathBuf;

use lab_engine::judge::{Judgement, Rejection, Verdict};
use lab_host::sanitizer::Finding;
use lab_host::{CompileError, Limits, Program};
use lab_kit::{Input, MistakeInfo, Problem};

use super::habits::SetAside;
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
    /// The counterexample, as it is shown.
    pub saved: Option<PathBuf>,
    /// The one case on which the logic fails, with no count before it.
    pub case: Option<PathBuf>,
}

impl Report<'_> {
    /// What the judge would say of the file as it is saved.
    pub fn verdict(&self) -> Verdict {
        let of_logic = self.trial.as_ref().map_or(Verdict::Ce, Trial::verdict);
        self.logic().map_or(of_logic, |(_, set_aside)| set_aside.failure.verdict)
    }

    /// The verdict once habits are set aside, if any are.
    pub(super) fn logic(&self) -> Option<(Verdict, &SetAside)> {
        let trial = self.trial.as_ref().ok()?;
        Some((trial.verdict(), trial.set_aside.as_ref()?))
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
