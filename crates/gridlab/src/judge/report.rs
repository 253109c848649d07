//! A judgement, as text and as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;
use lab_kit::{MistakeInfo, Problem, count};
use serde_json::{Value, json};

use super::sanitizer::Finding;
use super::{Judgement, Rejection, Verdict};
use crate::output::{self, BAD, BOLD, CAUTION, DIM, GOOD, size, time};
use crate::program::{CompileError, Language, Program};
use crate::{compare, text};

pub struct Report<'a> {
    pub problem: &'static dyn Problem,
    pub program: &'a Program,
    /// The program's own arguments, for the commands to try next.
    pub arguments: Vec<String>,
    pub seed: u64,
    pub judgement: Result<Judgement, &'a CompileError>,
    pub finding: Option<Finding>,
    pub saved: Option<PathBuf>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.judgement {
            Ok(_) => self.rejection().map_or(Verdict::Ac, |rejection| rejection.attempt.verdict),
            Err(_) => Verdict::Ce,
        }
    }

    pub fn json(&self) -> Value {
        let tally = self.judgement.as_ref().ok().map(|judgement| &judgement.tally);
        let attempt = self.rejection().map(|rejection| &rejection.attempt);
        let start = |bytes: &[u8]| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(64 << 10)]).into_owned()
        };
        json!({
            "problem": self.problem.about().id(),
            "verdict": self.verdict(),
            "cases": tally.map_or(0, |tally| tally.cases),
            "generated": tally.map_or(0, |tally| tally.generated),
            "seed": self.seed,
            "slowest_ms": tally.map(|tally| tally.slowest.as_micros() as f64 / 1000.0),
            "peak_memory_kb": tally.map(|tally| tally.peak_bytes >> 10),
            "time_limit_ms": self.program.limits.time.as_millis(),
            "memory_limit_kb": self.program.limits.memory_bytes >> 10,
            "counterexample": attempt.map(|attempt| json!({
                "input": attempt.input.text(),
                "expected": attempt.expected,
                "actual": start(&attempt.execution.stdout),
                "stderr": start(self.program.readable(&attempt.execution.stderr).as_bytes()),
            })),
            "diagnosis": self.mistakes().iter().map(|mistake| mistake.name).collect_vec(),
            "saved": self.saved.as_ref().map(|path| path.to_string_lossy()),
            "compile_error": self.judgement.as_ref().err().map(|error| &error.0),
            "sanitizer": self.finding,
            "notes": self.notes(),
        })
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (verdict, about) = (self.verdict(), self.problem.about());
        let style = if verdict == Verdict::Ac { GOOD } else { BAD };
        let language =
            self.program.language.map_or(String::new(), |it| format!(" ({})", it.name()));
        writeln!(
            out,
            "{style}{verdict}{style:#}: {}{language} on {} {}",
            self.program.name,
            about.id(),
            about.title
        )?;
        match &self.judgement {
            Err(CompileError(message)) => section(out, "Compiler", message)?,
            Ok(Judgement { rejection: Some(rejection), tally }) => {
                self.write_rejection(out, rejection, tally.cases)?
            }
            Ok(judgement) => self.write_acceptance(out, judgement)?,
        }
        for note in self.notes() {
            writeln!(out, "\n{}", output::paragraph(&format!("{CAUTION}Note{CAUTION:#} "), &note))?;
        }
        self.write_next_steps(out)
    }

    fn write_acceptance(
        &self,
        out: &mut dyn Write,
        Judgement { tally, .. }: &Judgement,
    ) -> io::Result<()> {
        let limits = self.program.limits;
        write!(out, "Passed {}", count(tally.cases, "case", "cases"))?;
        if tally.generated > 0 {
            write!(
                out,
                ", {} of them generated from seed {} (start-up {})",
                tally.generated,
                self.seed,
                time(tally.startup())
            )?;
        }
        writeln!(
            out,
            ".\nSlowest {} of {}. Peak memory {} of {}.",
            time(tally.slowest),
            time(limits.time),
            size(tally.peak_bytes),
            size(limits.memory_bytes)
        )?;
        writeln!(
            out,
            "{DIM}That is evidence, not proof. Another --seed or a higher --count tries more.{DIM:#}"
        )
    }

    fn write_rejection(
        &self,
        out: &mut dyn Write,
        rejection: &Rejection,
        cases: usize,
    ) -> io::Result<()> {
        let Rejection { attempt, origin, first_size, diagnosis, needs } = rejection;
        let (numbers, execution) = (attempt.input.numbers(), &attempt.execution);
        let shrunk = if numbers < *first_size {
            format!(", shrunk from {first_size} numbers to {numbers}")
        } else {
            String::new()
        };
        writeln!(
            out,
            "Ran {}. It first failed on {origin}{shrunk}.",
            count(cases, "case", "cases")
        )?;
        section(out, "Input", attempt.input.text())?;
        section(out, "Expected", &attempt.expected)?;
        if attempt.verdict == Verdict::Wa || !execution.stdout.is_empty() {
            section(out, "Actual", &text::escape(&execution.stdout).replace("\\r\n", "\n"))?;
        }
        if let Some(trouble) = execution.ending.trouble(self.program.limits) {
            writeln!(out, "\n{trouble}")?;
        }
        if let Some(needs) = needs {
            writeln!(
                out,
                "It is slow, not stuck: left to run, it gave the right answer in {}.",
                time(*needs)
            )?;
        }
        if attempt.verdict != Verdict::Wa
            && !execution.stderr.is_empty()
            && !attempt.drowns_in_prints()
        {
            section(out, "Standard error", &self.program.readable(&execution.stderr))?;
        }

        for mistake in self.mistakes() {
            writeln!(out, "\n{BOLD}Mistake: {}{BOLD:#}", mistake.name)?;
            writeln!(out, "{}", output::paragraph("  In your program: ", mistake.wrong))?;
            writeln!(out, "{}", output::paragraph("  The rule:        ", mistake.right))?;
        }
        match diagnosis {
            Some(it) => writeln!(
                out,
                "{DIM}It behaved so on all {} probes, {} of which tell that from the rules.{DIM:#}",
                it.probes, it.telling
            ),
            None if attempt.only_prints_extra()
                || attempt.drowns_in_prints()
                || needs.is_some() =>
            {
                Ok(())
            }
            None => writeln!(out, "\nNo known mistake fits."),
        }
    }

    fn notes(&self) -> Vec<String> {
        let (mut notes, source) = (Vec::new(), self.program.source.as_ref());
        if let Some(Rejection { attempt, needs, .. }) = self.rejection() {
            notes.extend(source.and_then(|source| source.likely_cause()));
            if attempt.only_prints_extra() {
                notes.push(
                    "The output ends with the right answer; only the extra output before it is wrong. \
                     Remove the debugging prints, or send them to standard error, and judge again."
                        .into(),
                );
            }
            if attempt.drowns_in_prints() {
                notes.push(
                    "It writes a great deal to standard error, which takes time on the online judge too. \
                     Remove the debugging prints and judge again."
                        .into(),
                );
            } else if needs.is_some() {
                notes.push(
                    "This input is legal, but the online judge's own may all be lighter.".into(),
                );
            }
            if needs.is_some() && self.program.language == Some(Language::Python) {
                notes.push(
                    "The online judge also offers PyPy, which is often faster: try --lang pypy."
                        .into(),
                );
            }
            let open = attempt.input.open_question();
            notes.extend(
                open.map(|question| format!("{question} The online judge may not test this case.")),
            );
        }
        if let (Some(Finding { line, message, .. }), Some(source)) = (&self.finding, source) {
            let luck = if self.rejection().is_none() {
                " Its answers were right here, but may not be on the judge."
            } else {
                ""
            };
            notes.push(format!(
                "The sanitizer build stops at {}:{line}, `{}`: {message}.{luck}",
                source.name,
                source.line(*line)
            ));
        }
        notes.extend(self.program.advice.iter().map(text::escape));
        notes
    }

    fn write_next_steps(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(saved) = &self.saved else { return Ok(()) };
        let (id, case) = (self.problem.about().id(), text::argument(saved));
        let program = self.arguments.iter().map(String::as_str).collect_vec();
        let mistakes =
            self.mistakes().iter().flat_map(|mistake| ["--mistake", mistake.name]).collect_vec();
        writeln!(out, "\nSaved as {}", text::path(saved))?;
        let mut step = |title: &str, words: &[&[&str]]| {
            writeln!(out, "  {title:15}{}", output::command(&words.concat()))
        };
        step("Run it again", &[&["judge", id], &program, &["--only", &case]])?;
        if self.rejection().is_some_and(|it| it.needs.is_some()) {
            return Ok(());
        }
        step("Watch it", &[&["replay", id, &case], &mistakes])?;
        if compare::is_possible(self.problem) {
            step("Find the step", &[&["compare", id], &program, &[&case]])?;
        }
        Ok(())
    }

    fn rejection(&self) -> Option<&Rejection> {
        self.judgement.as_ref().ok()?.rejection.as_ref()
    }

    fn mistakes(&self) -> Vec<MistakeInfo> {
        let diagnosis = self.rejection().and_then(|rejection| rejection.diagnosis.as_ref());
        diagnosis
            .iter()
            .flat_map(|it| it.mistakes.indices())
            .map(|index| self.problem.mistakes()[index])
            .collect()
    }
}

/// A heading and some escaped text, not indented so that it can be copied, cut to fit a screen.
fn section(out: &mut dyn Write, heading: &str, body: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", output::excerpt(body))
}
