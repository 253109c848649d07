use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use bilingual::{Text, phrase, text};
use bilingual_cli::help;
use itertools::Itertools;
use lab_engine::Execution;
use lab_engine::compare::{self, TooLarge};
use lab_host::{Limits, Pool, Program};
use lab_kit::{Mistakes, Problem, Recording};
use user_files::text::argument;

use crate::compare::{Report, capture};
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
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = help!(
        "Your source file; leave it out with --run",
        "소스 파일. --run을 쓸 때는 생략합니다"
    ))]
    #[arg(required_unless_present = "run")]
    file: Option<PathBuf>,
    #[arg(help = input::HELP.current())]
    #[arg(conflicts_with = "run")]
    input: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    #[arg(help = help!("Print one JSON object", "JSON 객체 하나를 출력합니다"))]
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let problem = problems::find_among(&self.id, [&mut self.file, &mut self.input])?;
        ensure!(compare::is_possible(problem), not_possible(problem));
        let (file, case) =
            if self.program.run.is_some() { (None, self.file) } else { (self.file, self.input) };
        let input = input::load(problem, case.as_deref())?;
        let recording = input.record(Mistakes::NONE).0;

        let pool = Pool::new().map_err(words::failure)?;
        let progress = output::progress(phrase!("building and running", "빌드하고 실행하는 중"));
        let program = self.program.prepare(file.as_deref(), &pool, false)?;
        let launch = match &program.build {
            Ok(build) => &build.launch,
            Err(error) => {
                progress.finish_and_clear();
                output::note(output::excerpt(&words::compile_error(error).to_string()));
                let refusal = text!(
                    "{name} does not compile. {advice}",
                    "{name} 파일이 컴파일되지 않습니다. {advice}",
                    name = program.name,
                    advice = Text::build(&|_| program.advice.iter().map(words::advice).join(" "))
                );
                bail!(Refusal(refusal.to_string().trim_end().into()))
            }
        };
        let limits = self.program.limits(&program, problem.about());
        // Printing takes time of its own.
        let limits =
            Limits { time: 3 * limits.time, output_bytes: capture::OUTPUT_BYTES, ..limits };
        let execution = capture::run(&pool, (&program, launch), limits, input.text())?;

        let streams = capture::streams(&execution);
        let expected = input.answer();
        let mut report = Report {
            problem,
            recording: &recording,
            language: program.language,
            case: case.as_deref().map(argument),
            comparison: None,
            stopped_at: streams.each_ref().map(|stream| stream.stopped_at),
            has_crashed: !execution.succeeded(),
            answer: compare::answer_in(
                &String::from_utf8_lossy(&execution.stdout),
                expected.lines().count(),
            )
            .filter(|_| execution.succeeded()),
            expected,
            trouble: trouble(&program, &execution, limits),
        };
        report.comparison = compare::compare(&recording, &streams, report.answer_is_right())
            .map_err(|TooLarge| too_large(&recording))?;
        progress.finish_and_clear();
        if self.json {
            output::json(&report.json())?;
        } else {
            output::stream(|out| report.write(out))?;
        }
        let Some(comparison) = &report.comparison else {
            bail!(phrase!("there was no board to compare", "비교할 배열이 없습니다"))
        };
        let is_fine = comparison.stray.is_none()
            && execution.succeeded()
            && report.answer_is_right() != Some(false);
        ensure!(
            !is_fine || report.is_all_read(),
            phrase!(
                "the output was too long to compare in full",
                "출력이 너무 길어 끝까지 비교하지 못했습니다"
            )
        );
        Ok(if is_fine { Status::Fine } else { Status::Wrong })
    }
}

fn not_possible(problem: &'static dyn Problem) -> Text {
    let id = problem.about().id();
    if !problem.draws() {
        return text!(
            "{id} has no boards to compare. Use `gridlab judge {id}` to find an input that fails",
            "{id}번 문제에는 비교할 배열이 없습니다. `gridlab judge {id}` 명령으로 반례를 찾아보세요"
        );
    }
    text!(
        "compare does not work for {id}: right programs for it need not keep the same board of \
         numbers at each step. Use `gridlab replay {id}` to follow the rules step by step",
        "{id}번 문제는 맞는 풀이끼리도 단계마다 같은 숫자 배열을 쓴다는 보장이 없어 비교할 수 없습니다. \
         `gridlab replay {id}` 명령으로 규칙을 한 단계씩 따라가 보세요"
    )
}

fn too_large(recording: &Recording) -> anyhow::Error {
    anyhow!(text!(
        "this input has {steps} steps on a {rows} by {cols} board, which is too much to compare. \
         `gridlab judge` finds a small one",
        "이 입력은 {rows}행 {cols}열 배열에 단계가 {steps}개여서 비교하기에 너무 큽니다. \
         `gridlab judge` 명령으로 작은 반례를 찾아보세요",
        steps = recording.frames().len(),
        rows = recording.scene().rows,
        cols = recording.scene().cols
    ))
}

fn trouble(program: &Program, execution: &Execution, limits: Limits) -> Option<Text> {
    let trouble = Text::build(&|_| {
        let mut lines =
            Vec::from_iter(words::trouble(execution.ending, limits).map(|it| it.to_string()));
        if !lines.is_empty() && execution.ending.excess.is_none() {
            let end = &execution.stderr[execution.stderr.len().saturating_sub(1000)..];
            lines.extend(program.readable(end).lines().tail(6).map(String::from));
        }
        lines.extend(words::cause(program, execution.ending).map(|it| it.to_string()));
        lines.join("\n")
    });
    (!trouble.english().is_empty()).then_some(trouble)
}
