use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use lab_engine::judge::{self, Attempt, Plan, Session, Verdict};
use lab_host::{Pool, Subject, sanitizer};
use lab_kit::Problem;

use crate::judge::report::Report;
use crate::judge::{cases, progress, save};
use crate::{Status, output, problems, program, words};

/// Test your solution; on a failure, show a small counterexample and name the mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab judge 23289 Main.java
  gridlab judge 17822 solution.py --lang pypy
  gridlab judge 20057 --run './a.out' --count 4000

Your program runs with your rights: this is no sandbox.")]
pub struct Args {
    /// The problem's number or crate name
    id: String,
    /// A C, C++, Java, Python, JavaScript or Rust source file
    #[arg(required_unless_present = "run", conflicts_with = "run")]
    file: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    /// How many cases to generate [default: chosen from the program's start-up time]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many cases to run at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Also run every NAME.in in this folder; may be repeated
    #[arg(long, value_name = "DIR")]
    tests: Vec<PathBuf>,
    /// Run just this input, and do not shrink it
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["tests", "count"])]
    only: Option<PathBuf>,
    /// Where to save a counterexample [default: your cache folder]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let began = Instant::now();
        let problem = problems::find(&self.id)?;
        let plan = self.plan(problem)?;
        self.save.as_deref().map(save::prepare).transpose()?;

        let (pool, line) = (Pool::new().map_err(words::failure)?, output::progress("building"));
        let program = self.program.prepare(self.file.as_deref(), &pool, true)?;
        let limits = self.program.limits(&program, problem.about());
        let mut finding = None;
        let judgement = match &program.build {
            Err(error) => Err(error),
            Ok(build) => {
                let jobs = self.jobs.map(usize::from);
                let runner = &Subject { pool: &pool, launch: &build.launch, limits, jobs, began };
                let listener = &|event| progress::show(&line, event);
                let session = Session::new(problem, runner, limits.time, listener);
                let judgement = judge::judge(&session, &plan).map_err(words::failure)?;
                if let Some(launch) = &build.sanitized {
                    let runner = &Subject { launch, limits: sanitizer::LIMITS, ..*runner };
                    let session = Session::new(problem, runner, runner.limits.time, listener);
                    finding = judge::audit(&session, &plan, &judgement, sanitizer::finding)
                        .map_err(words::failure)?;
                }
                Ok(judgement)
            }
        };
        line.finish_and_clear();

        let arguments = self.program.arguments(self.file.as_deref());
        let saved = judgement
            .as_ref()
            .ok()
            .and_then(|it| self.keep(problem, &it.rejection.as_ref()?.attempt));
        let report = Report {
            problem,
            program: &program,
            limits,
            arguments,
            seed: self.seed,
            judgement,
            finding,
            saved,
        };
        if self.json {
            output::json(&report.json())?;
        } else {
            output::stream(|out| report.write(out))?;
        }
        Ok(if report.verdict() == Verdict::Ac { Status::Fine } else { Status::Wrong })
    }

    fn plan(&self, problem: &dyn Problem) -> Result<Plan> {
        let mut given = Vec::from_iter(
            self.only.as_ref().map(|path| cases::in_file(problem, path)).transpose()?,
        );
        for folder in &self.tests {
            given.extend(cases::in_folder(problem, folder)?);
        }
        let (keep_whole, fixtures) = (self.only.is_some(), cases::fixtures(problem)?);
        Ok(Plan { given, keep_whole, fixtures, seed: self.seed, count: self.count })
    }

    /// Where the counterexample is. The verdict matters more than the file, so failing to save it
    /// is only a warning.
    fn keep(&self, problem: &dyn Problem, attempt: &Attempt) -> Option<PathBuf> {
        if let Some(path) = self.only.as_ref().filter(|path| path.is_file() && self.save.is_none())
        {
            return Some(path.clone());
        }
        let folder = self.save.clone().map_or_else(|| save::default_folder(problem.about()), Ok);
        let saved =
            folder.and_then(|folder| save::save(&folder, attempt.input.text(), &attempt.expected));
        saved.inspect_err(|error| output::warning(crate::text::escape(format!("{error:#}")))).ok()
    }
}
