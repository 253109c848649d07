use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use lab_kit::Mistakes;

use crate::compare::{self, report::Report};
use crate::process::{Execution, Limits, Pool};
use crate::program::{CompileError, Program};
use crate::{Refusal, Status, input, output, problems, program, text};

/// Find the first step at which the boards that your program prints leave the rules
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab compare 17822 solution.py case.in
  gridlab compare 23289 --run './a.out' case.in

Print the board wherever you like, on standard output or standard error; no labels are needed.
Your program runs with your rights: this is no sandbox.")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// Your source file; leave it out with --run
    #[arg(required_unless_present = "run")]
    file: Option<PathBuf>,
    /// The input file [default: standard input]
    #[arg(conflicts_with = "run")]
    input: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// How much of each stream is read. A longer one is cut to its first half.
const OUTPUT_BYTES: u64 = 24 << 20;

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let id = problem.about().id();
        ensure!(
            compare::is_possible(problem),
            "programs for {id} keep no changing board of numbers, so there is nothing to compare. \
             Use `gridlab replay {id}` to follow the rules step by step"
        );
        let (file, case) =
            if self.program.run.is_some() { (None, self.file) } else { (self.file, self.input) };
        let input = input::load(problem, case.as_deref())?;
        let recording = input.record(Mistakes::NONE).0;

        let (pool, progress) = (Pool::new()?, output::progress("building and running"));
        let program = self.program.prepare(file.as_deref(), problem.about(), &pool, false)?;
        let launch = match &program.build {
            Ok(build) => build.launch.clone().env([("PYTHONUNBUFFERED", "1")]),
            Err(CompileError(message)) => {
                progress.finish_and_clear();
                output::note(output::excerpt(message));
                bail!(Refusal(
                    format!("{} does not compile. {}", program.name, program.advice.join(" "))
                        .trim_end()
                        .into()
                ))
            }
        };
        // Printing takes time of its own.
        let limits =
            Limits { time: 3 * program.limits.time, output_bytes: OUTPUT_BYTES, ..program.limits };
        let execution = pool.run(&launch, limits, input.text())?;

        let streams = [&execution.stdout, &execution.stderr].map(|stream| {
            let whole = if stream.len() as u64 > OUTPUT_BYTES {
                stream.len() / 2 - 8
            } else {
                stream.len()
            };
            String::from_utf8_lossy(&stream[..whole])
        });
        let expected = input.answer();
        let mut report = Report {
            problem,
            recording: &recording,
            language: program.language,
            case: case.as_deref().map(text::argument),
            comparison: None,
            answer: answer_in(&streams[0], expected.lines().count())
                .filter(|_| execution.succeeded()),
            expected,
            trouble: trouble(&program, &execution, limits),
        };
        report.comparison =
            compare::compare(&recording, [&streams[0], &streams[1]], report.answer_is_right())?;
        progress.finish_and_clear();
        if self.json {
            output::json(&report.json())?;
        } else {
            output::stream(|out| report.write(out))?;
        }
        let Some(comparison) = &report.comparison else { bail!("there was no board to compare") };
        let is_fine = comparison.stray.is_none()
            && execution.succeeded()
            && report.answer_is_right() != Some(false);
        Ok(if is_fine { Status::Fine } else { Status::Wrong })
    }
}

/// The last `lines` lines, if each is one number.
fn answer_in(stdout: &str, lines: usize) -> Option<String> {
    let last = stdout.trim_end().lines().map(str::trim).tail(lines).collect_vec();
    let is_number = |line: &&str| line.len() < 40 && line.parse::<f64>().is_ok();
    (last.len() == lines && last.iter().all(is_number)).then(|| last.join("\n") + "\n")
}

fn trouble(program: &Program, execution: &Execution, limits: Limits) -> Option<String> {
    let mut lines = Vec::from_iter(execution.ending.trouble(limits));
    if !lines.is_empty() && execution.ending.excess.is_none() {
        let end = &execution.stderr[execution.stderr.len().saturating_sub(1000)..];
        lines.extend(program.readable(end).lines().tail(6).map(String::from));
    }
    lines.extend(program.source.as_ref().and_then(|source| source.likely_cause()));
    (!lines.is_empty()).then(|| lines.join("\n"))
}
