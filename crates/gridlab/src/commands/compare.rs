use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use bilingual_cli::help;
use itertools::Itertools;
use lab_engine::Execution;
use lab_engine::compare::{self, TooLarge};
use lab_host::{Limits, Pool, Program};
use lab_kit::{Mistakes, Recording};
use user_files::text;

use crate::compare::Report;
use crate::{Refusal, Status, input, output, problems, program, words};

#[derive(clap::Args)]
#[command(about = help!(
    "Find the first step at which the boards that your program prints leave the rules",
    "프로그램이 출력한 배열이 규칙과 처음 어긋나는 단계를 찾습니다"
))]
#[command(after_help = help!(
    "\
Examples:
  gridlab compare 17822 solution.py case.in
  gridlab compare 23289 --run './a.out' case.in

Print the board wherever you like, on standard output or standard error; no labels are needed.
Your program runs with your rights: this is no sandbox.",
    "\
예:
  gridlab compare 17822 solution.py case.in
  gridlab compare 23289 --run './a.out' case.in

배열은 표준 출력이든 표준 오류든 원하는 곳에서 출력하세요. 제목은 없어도 됩니다.
프로그램은 사용자 권한으로 그대로 실행됩니다. 샌드박스가 아닙니다."
))]
pub struct Args {
    #[arg(help = help!(
        "The problem: its number, title, crate name or address",
        "문제의 번호, 제목, 크레이트 이름 또는 주소"
    ))]
    id: String,
    #[arg(help = help!(
        "Your source file; leave it out with --run",
        "소스 파일. --run을 쓸 때는 생략합니다"
    ))]
    #[arg(required_unless_present = "run")]
    file: Option<PathBuf>,
    #[arg(help = help!(
        "The input file [default: standard input]",
        "입력 파일 [기본값: 표준 입력]"
    ))]
    #[arg(conflicts_with = "run")]
    input: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    #[arg(help = help!("Print one JSON object", "JSON 객체 하나를 출력합니다"))]
    #[arg(long)]
    json: bool,
}

/// How much of each stream is read. A longer one is cut to its first half.
const OUTPUT_BYTES: u64 = 24 << 20;

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let problem = problems::find_among(&self.id, [&mut self.file, &mut self.input])?;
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

        let pool = Pool::new().map_err(words::failure)?;
        let progress = output::progress("building and running");
        let program = self.program.prepare(file.as_deref(), &pool, false)?;
        let launch = match &program.build {
            Ok(build) => build.launch.clone().env([("PYTHONUNBUFFERED", "1")]),
            Err(error) => {
                progress.finish_and_clear();
                output::note(output::excerpt(&words::compile_error(error).to_string()));
                let advice = program.advice.iter().map(words::advice).join(" ");
                bail!(Refusal(
                    format!("{} does not compile. {advice}", program.name).trim_end().into()
                ))
            }
        };
        let limits = self.program.limits(&program, problem.about());
        // Printing takes time of its own.
        let limits = Limits { time: 3 * limits.time, output_bytes: OUTPUT_BYTES, ..limits };
        let execution = pool.run(&launch, limits, input.text()).map_err(words::failure)?;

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
            answer: compare::answer_in(&streams[0], expected.lines().count())
                .filter(|_| execution.succeeded()),
            expected,
            trouble: trouble(&program, &execution, limits),
        };
        report.comparison =
            compare::compare(&recording, [&streams[0], &streams[1]], report.answer_is_right())
                .map_err(|TooLarge| too_large(&recording))?;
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

fn too_large(recording: &Recording) -> anyhow::Error {
    let (steps, scene) = (recording.frames().len(), recording.scene());
    anyhow!(
        "this input has {steps} steps on a {} by {} board, which is too much to compare. \
         `gridlab judge` finds a small one",
        scene.rows,
        scene.cols
    )
}

fn trouble(program: &Program, execution: &Execution, limits: Limits) -> Option<String> {
    let mut lines =
        Vec::from_iter(words::trouble(execution.ending, limits).map(|it| it.to_string()));
    if !lines.is_empty() && execution.ending.excess.is_none() {
        let end = &execution.stderr[execution.stderr.len().saturating_sub(1000)..];
        lines.extend(program.readable(end).lines().tail(6).map(String::from));
    }
    lines.extend(words::likely_cause(program).map(|it| it.to_string()));
    (!lines.is_empty()).then(|| lines.join("\n"))
}
