//! Tries what might be set aside, and keeps only what changes a run.

use std::cell::LazyCell;
use std::sync::Arc;

use lab_engine::habits::{Debugging, Gain, Habits, Look, may_print_extra};
use lab_engine::judge::{Attempt, Event, Stage};
use lab_host::local_file::{self, Use};
use lab_host::{Build, Error, Extras, Limits, Prints, Program};

use super::Habit;
use crate::judge::judged::{Files, Judged};
use crate::judge::trial::Court;

/// The room for output once it is known to be mostly debugging prints.
const ROOMY: u64 = 32 << 20;
/// A program that reads no input may pass this many cases, by printing the commonest answer.
const BY_LUCK: usize = 8;

impl Court<'_> {
    /// Sets aside one more habit of `judged`, if one accounts for `failure`.
    pub(in crate::judge) fn find_habit(
        &self,
        judged: &mut Judged,
        failure: &Attempt,
        passed: usize,
    ) -> Result<Option<Habit>, Error> {
        let (as_it_is, launch) = (judged.clone(), judged.launch());
        let limits = Limits { output_bytes: ROOMY, ..judged.limits };
        let (runner, habits) = (&self.subject(&launch, limits), &as_it_is.habits);
        let look = LazyCell::new(|| {
            (self.listener)(Event::Began(Stage::Habits, None));
            #[allow(
                clippy::redundant_closure,
                reason = "the function alone fits only one lifetime"
            )]
            self.in_session(&as_it_is, |session| Look::new(session))
        });

        if habits.place.is_some() {
            judged.habits.floods |= look.floods(runner, habits, failure)?;
            return Ok((judged.habits != *habits).then_some(Habit::Flood));
        }
        let choices = files_to_try(judged, failure, passed);
        if !choices.is_empty()
            && look.hear(runner, habits)?.is_deaf()
            && let Some(better) = self.with_files(judged, &choices, &look)?
        {
            *judged = better;
            return Ok(Some(Habit::LocalFile));
        }
        if passed == 0
            && let Some(better) = look.exam_form(runner, habits, failure)?
        {
            judged.habits = better;
            return Ok(Some(Habit::ExamForm));
        }
        if may_print_extra(failure)
            && let Some(debugging) = look.debugging(runner, habits, failure)?
        {
            (judged.habits.place, judged.limits) = (Some(debugging.place.clone()), limits);
            let lines = self.lines_that_print(judged, &debugging)?;
            return Ok(Some(Habit::DebugOutput(debugging.into(), lines)));
        }
        Ok(None)
    }

    /// The choice that does most for the program, against the same program with no files.
    fn with_files<'a>(
        &self,
        judged: &Judged<'a>,
        choices: &[Files],
        look: &Look,
    ) -> Result<Option<Judged<'a>>, Error> {
        let Some(without) = self.with_usual_names(judged)? else { return Ok(None) };
        let hear = |judged: &Judged, habits: &Habits| {
            look.hear(&self.subject(&judged.launch(), judged.limits), habits)
        };
        // One that wants a count as well may fail in the same way with the file and without it.
        let counting = Habits { counts: true, ..judged.habits.clone() };
        for habits in [&judged.habits, &counting] {
            let (before, mut best) = (hear(&without, habits)?, None);
            for &files in choices {
                let gain = hear(&Judged { files, ..without.clone() }, habits)?.gain_over(&before);
                if gain > best.map(|(gain, _): (Gain, _)| gain) {
                    best = gain.zip(Some(files));
                }
            }
            if let Some((_, files)) = best {
                return Ok(Some(Judged { files, ..without }));
            }
        }
        Ok(None)
    }

    /// The program, made to look for its files in the run's own folder. `None` if it cannot be.
    fn with_usual_names<'a>(&self, judged: &Judged<'a>) -> Result<Option<Judged<'a>>, Error> {
        let Some(source) = &judged.program().source else {
            let launch = local_file::relocated(&judged.build.launch);
            return Ok(Some(Judged { build: Build { launch, sanitized: None }, ..judged.clone() }));
        };
        let Some(source) = local_file::redirected(source) else { return Ok(Some(judged.clone())) };
        let extras = Extras { sanitize: judged.build.sanitized.is_some(), ..Extras::default() };
        let copy = Program::from_source(source, self.pool, extras)?;
        let build = copy.build.as_ref().ok().cloned();
        Ok(build.map(|build| Judged { copy: Some(Arc::new(copy)), build, ..judged.clone() }))
    }

    fn lines_that_print(&self, judged: &Judged, of: &Debugging) -> Result<Vec<usize>, Error> {
        let prints = judged.program().source.as_ref().map(|it| Prints::build(it, self.pool));
        let Some(prints) = prints.transpose()?.flatten() else { return Ok(Vec::new()) };
        of.culprits(&prints.lines, |lines, input| {
            self.pool.run(&judged.adapt(prints.with_only(lines)), judged.limits, input)
        })
    }
}

/// From the fewest files up. A command shows no source, so it may use any.
fn files_to_try(judged: &Judged, failure: &Attempt, passed: usize) -> Vec<Files> {
    let may = |purpose| match &judged.program().source {
        _ if judged.files != Files::default() => false,
        Some(source) => !local_file::lines(source, purpose).is_empty(),
        None => passed <= BY_LUCK,
    };
    // Beside something on standard output, a file that is written is only a log.
    let is_silent = !failure.execution.stdout.iter().any(u8::is_ascii_alphanumeric);
    let (reads, writes) = (may(Use::Read), may(Use::Write) && is_silent);
    let all = [(true, false), (false, true), (true, true)].into_iter();
    let possible = all.filter(|&(input, output)| input <= reads && output <= writes);
    possible.map(|(input, output)| Files { input, output }).collect()
}
