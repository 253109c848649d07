//! A judgement, as text.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;
use lab_engine::compare;
use lab_engine::judge::{Attempt, Judgement, Origin, Rejection, Verdict};
use lab_host::sanitizer::{Check, Finding};
use lab_host::{CompileError, Language, Limits, Program};
use lab_kit::{Input, MistakeInfo, Problem, count};
use user_files::text;

use crate::output::{self, BAD, BOLD, CAUTION, DIM, GOOD, size, time};
use crate::words;

pub struct Report<'a> {
    pub problem: &'static dyn Problem,
    pub program: &'a Program,
    pub limits: Limits,
    /// The program's own arguments, for the commands to try next.
    pub arguments: Vec<String>,
    pub seed: u64,
    pub judgement: Result<Judgement, &'a CompileError>,
    /// Where the sanitizer build stopped, and on which input.
    pub finding: Option<(Input, Finding)>,
    pub saved: Option<PathBuf>,
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.judgement {
            Ok(_) => self.rejection().map_or(Verdict::Ac, |rejection| rejection.attempt.verdict),
            Err(_) => Verdict::Ce,
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (verdict, about) = (self.verdict(), self.problem.about());
        let style = if verdict == Verdict::Ac { GOOD } else { BAD };
        let language =
            self.program.language.map_or(String::new(), |it| format!(" ({})", it.name()));
        writeln!(
            out,
            "{style}{} {}{style:#}: {}{language} on {} {}",
            code(verdict),
            meaning(verdict),
            self.program.name,
            about.id(),
            about.title
        )?;
        match &self.judgement {
            Err(error) => section(out, "Compiler", words::compile_error(error))?,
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
        let limits = self.limits;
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
        let origin = match origin {
            Origin::Given(name) => name.clone(),
            Origin::Fixture(name) => format!("fixture {name}"),
            Origin::Generated(number) => format!("generated case {number} of seed {}", self.seed),
            Origin::Largest => format!("a largest case of seed {}", self.seed),
        };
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
        if attempt.verdict == Verdict::Wa && !attempt.only_prints_extra() {
            write_answer_help(out, attempt)?;
        }
        if let Some(trouble) = words::trouble(execution.ending, self.limits) {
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

    pub(super) fn notes(&self) -> Vec<String> {
        let (mut notes, source) = (Vec::new(), self.program.source.as_ref());
        if let Some(Rejection { attempt, needs, .. }) = self.rejection() {
            notes.extend(words::likely_cause(self.program));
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
        if let (Some((_, finding)), Some(source)) = (&self.finding, source) {
            let (line, message) = (finding.line, objection(finding));
            let luck = if self.rejection().is_none() {
                " Its answers were right here, but may not be on the judge."
            } else {
                ""
            };
            notes.push(format!(
                "The sanitizer build stops at {}:{line}, `{}`: {message}.{luck}",
                source.name,
                source.line(line)
            ));
        }
        notes.extend(self.program.advice.iter().map(words::advice));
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
        if self.problem.draws() {
            step("Watch it", &[&["replay", id, &case], &mistakes])?;
        }
        if compare::is_possible(self.problem) {
            step("Find the step", &[&["compare", id], &program, &[&case]])?;
        }
        Ok(())
    }

    pub(super) fn rejection(&self) -> Option<&Rejection> {
        self.judgement.as_ref().ok()?.rejection.as_ref()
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

/// Where to look in a long answer, and for a search, what achieves the right one.
fn write_answer_help(out: &mut dyn Write, attempt: &Attempt) -> io::Result<()> {
    if let Some(line) = attempt.first_wrong_line().filter(|_| attempt.expected.lines().count() > 2)
    {
        writeln!(out, "\nThe first difference is on line {line}.")?;
    }
    match attempt.input.witness() {
        Some(witness) => section(out, "A best choice", &witness.to_string()),
        None => Ok(()),
    }
}

/// The verdict's name for scripts.
pub(super) fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ac => "AC",
        Verdict::Wa => "WA",
        Verdict::Tle => "TLE",
        Verdict::Mle => "MLE",
        Verdict::Ole => "OLE",
        Verdict::Re => "RE",
        Verdict::Ce => "CE",
    }
}

/// With the judge's own words.
fn meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ac => "accepted (맞았습니다!!)",
        Verdict::Wa => "wrong answer (틀렸습니다)",
        Verdict::Tle => "time limit exceeded (시간 초과)",
        Verdict::Mle => "memory limit exceeded (메모리 초과)",
        Verdict::Ole => "output limit exceeded (출력 초과)",
        Verdict::Re => "runtime error (런타임 에러)",
        Verdict::Ce => "compile error (컴파일 에러)",
    }
}

/// What the sanitizer build stopped for.
pub(super) fn objection(Finding { check, message, .. }: &Finding) -> String {
    match check {
        Check::Container => format!("a container was misused: {message}"),
        Check::Behaviour | Check::Address => message.clone(),
    }
}

/// A heading and some escaped text, not indented so that it can be copied, cut to fit a screen.
fn section(out: &mut dyn Write, heading: &str, body: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", output::excerpt(body))
}
