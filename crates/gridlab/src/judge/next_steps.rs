//! The commands to paste that end a report.

use std::io::{self, Write};

use bilingual::{phrase, text};
use itertools::Itertools;
use lab_engine::compare;
use lab_engine::habits::Label;
use user_files::text::{argument, path};

use super::judged::Files;
use super::report::Report;
use crate::output::{self, aligned};

impl Report<'_> {
    pub(super) fn write_next_steps(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(saved) = &self.saved else { return Ok(()) };
        let id = self.problem.about().id();
        let program = self.arguments.iter().map(String::as_str).collect_vec();
        let mistakes =
            self.mistakes().iter().flat_map(|mistake| ["--mistake", mistake.name]).collect_vec();
        let [again, watch, find] = aligned([
            phrase!("Run it again", "다시 채점"),
            phrase!("Watch it", "과정 보기"),
            phrase!("Find the step", "틀린 단계 찾기"),
        ]);
        writeln!(out, "\n{}", text!("Saved as {file}", "반례 파일: {file}", file = path(saved)))?;
        let mut step = |title: String, words: &[&[&str]]| {
            writeln!(out, "  {title}  {}", output::command(&words.concat()))
        };
        let judged = self.trial.as_ref().ok().map(|trial| &trial.judged);
        let is_exam = judged.is_some_and(|it| it.habits.label == Label::Required);
        let form: &[&str] = if is_exam { &["--form", "exam"] } else { &[] };
        step(again, &[&["judge", id], &program, form, &["--only", &argument(saved)]])?;
        let Some(case) = self.case.as_deref().map(argument) else { return Ok(()) };
        // A program that is only slow takes no wrong step.
        if !self.problem.draws() || self.rejection().is_some_and(|it| it.needs.is_some()) {
            return Ok(());
        }
        if let Some((file, flags)) = program.split_first().filter(|_| self.step().is_some()) {
            return step(watch, &[&["replay", id, &case, "--program", file], flags]);
        }
        step(watch, &[&["replay", id, &case], &mistakes])?;
        let reads_plainly =
            judged.is_some_and(|it| !it.habits.counts && it.files == Files::default());
        if compare::is_possible(self.problem) && reads_plainly {
            step(find, &[&["compare", id], &program, &[&case]])?;
        }
        Ok(())
    }
}
