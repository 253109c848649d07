use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use bilingual::phrase;
use bilingual_cli::{help, whole_number};
use lab_engine::judge::{Attempt, Plan, Verdict};
use lab_host::Pool;
use lab_kit::Problem;

use crate::judge::judged::Judged;
use crate::judge::report::Report;
use crate::judge::trial::Court;
use crate::judge::{cases, progress, save};
use crate::{Status, output, problems, program, words};

#[derive(clap::Args)]
#[command(about = help!(
    "Test your solution; on a failure, show a small counterexample and name the mistake",
    "풀이를 채점하고, 틀리면 작은 반례와 실수의 이름을 보여 줍니다"
))]
#[command(after_help = help!(
    "\
Examples:
  gridlab judge 23289 Main.java
  gridlab judge 17822 solution.py --lang pypy
  gridlab judge 20057 --run './a.out' --count 4000

Your program runs with your rights: this is no sandbox.",
    "\
예:
  gridlab judge 23289 Main.java
  gridlab judge 17822 solution.py --lang pypy
  gridlab judge 20057 --run './a.out' --count 4000

프로그램은 사용자 권한으로 그대로 실행됩니다. 샌드박스가 아닙니다."
))]
pub struct Args {
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = help!(
        "A C, C++, Java, Python, JavaScript or Rust source file",
        "C, C++, Java, Python, JavaScript 또는 Rust 소스 파일"
    ))]
    #[arg(required_unless_present = "run", conflicts_with = "run")]
    file: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    #[arg(help = help!(
        "How many cases to generate [default: 2000, or as many as run in 60 s]",
        "생성할 테스트 케이스 수 [기본값: 2000. 60초가 넘으면 거기까지]"
    ))]
    #[arg(long, value_name = "N", value_parser = whole_number(0..=usize::MAX))]
    count: Option<usize>,
    #[arg(help = help!(
        "The same seed gives the same cases",
        "시드가 같으면 같은 케이스가 나옵니다"
    ))]
    #[arg(long, default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    seed: u64,
    #[arg(help = help!(
        "How many cases to run at once [default: one for each core]",
        "동시에 실행할 케이스 수 [기본값: 코어 수]"
    ))]
    #[arg(long, value_name = "N", value_parser = whole_number(1..=256u16))]
    jobs: Option<u16>,
    #[arg(help = help!(
        "Also run the cases in this folder, such as NAME.in or input1.txt; may be repeated",
        "이 폴더의 케이스(NAME.in, input1.txt 등)도 실행합니다. 여러 번 쓸 수 있습니다"
    ))]
    #[arg(long, value_name = "DIR")]
    tests: Vec<PathBuf>,
    #[arg(help = help!(
        "Run just this input, and do not shrink it",
        "이 입력 하나만 실행하고, 줄이지 않습니다"
    ))]
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["tests", "count"])]
    only: Option<PathBuf>,
    #[arg(help = help!(
        "Where to save a counterexample [default: your cache folder]",
        "반례를 저장할 폴더 [기본값: 캐시 폴더]"
    ))]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(help = help!("Print one JSON object", "JSON 객체 하나를 출력합니다"))]
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let began = Instant::now();
        let problem = problems::find_among(&self.id, [&mut self.file])?;
        let plan = self.plan(problem)?;
        self.save.as_deref().map(save::prepare).transpose()?;

        let (pool, line) = (
            Pool::new().map_err(words::failure)?,
            output::progress(phrase!("building", "빌드하는 중")),
        );
        let program = self.program.prepare(self.file.as_deref(), &pool, true)?;
        let limits = self.program.limits(&program, problem.about());
        let (jobs, listener) = (self.jobs.map(usize::from), &|event| progress::show(&line, event));
        let court = Court { problem, plan: &plan, pool: &pool, jobs, began, listener };
        let trial = match &program.build {
            Ok(build) => {
                let judged = Judged::as_saved(&program, build, limits);
                Ok(court.hold(judged).map_err(words::failure)?)
            }
            Err(error) => Err(error),
        };
        line.finish_and_clear();

        let arguments = self.program.arguments(self.file.as_deref());
        let saved = trial
            .as_ref()
            .ok()
            .and_then(|it| self.keep(problem, &it.judgement.rejection.as_ref()?.attempt));
        let report = Report {
            problem,
            program: &program,
            limits,
            arguments,
            seed: self.seed,
            is_one_input: self.only.is_some(),
            trial,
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
        let only = self.only.as_ref().map(|path| cases::in_file(problem, path));
        let mut given = only.transpose()?.unwrap_or_default();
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
        saved.inspect_err(|error| output::warning(output::explain(error))).ok()
    }
}
