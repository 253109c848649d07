use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use bilingual::{Text, phrase};
use bilingual_cli::{help, whole_number};
use clap::ArgGroup;
use lab_engine::judge::{Case, Origin, Plan};
use lab_host::Pool;
use lab_kit::{Input, Problem};

use crate::judge::judged::Judged;
use crate::judge::progress;
use crate::judge::trial::Court;
use crate::replay::{Replay, json, page, plain, terminal};
use crate::{Status, follow, input, output, problems, program, text, words};

#[derive(clap::Args)]
#[command(about = help!("Watch the simulation step by step", "시뮬레이션을 한 단계씩 봅니다"))]
#[command(long_about = help!(
    "Watch the simulation step by step\n\n\
     On a terminal, step with the arrow keys and press ? for the rest. Into a pipe or a file, the \
     steps are printed as plain text.",
    "시뮬레이션을 한 단계씩 봅니다\n\n\
     터미널에서는 방향키로 단계를 넘기고, ? 키로 나머지 키를 확인합니다. 파이프나 파일로 보내면 모든 단계를 \
     텍스트로 출력합니다."
))]
#[command(after_help = help!(
    "\
Examples:
  gridlab replay 23289 case.in
  gridlab replay 17822 case.in --mistake floored-mean
  gridlab replay 17822 case.in --program mine.py
  gridlab gen 20057 | gridlab replay 20057 --html tornado.html",
    "\
예:
  gridlab replay 23289 case.in
  gridlab replay 17822 case.in --mistake floored-mean
  gridlab replay 17822 case.in --program mine.py
  gridlab gen 20057 | gridlab replay 20057 --html tornado.html"
))]
#[command(mut_arg("run", |arg| arg.hide(true)))]
#[command(group(ArgGroup::new("options").args(program::FLAGS).multiple(true).requires("program")))]
pub struct Args {
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = input::HELP.current())]
    input: Option<PathBuf>,
    #[arg(help = help!(
        "Show a run with this mistake beside the right one; may be repeated",
        "이 실수를 한 실행을 올바른 실행과 나란히 보여 줍니다. 여러 번 쓸 수 있습니다"
    ))]
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
    #[arg(help = help!(
        "Show your own Python, C, C++ or Java program's run beside the rules",
        "내 Python, C, C++, Java 프로그램의 실행을 규칙과 나란히 보여 줍니다"
    ))]
    #[arg(long, value_name = "FILE", conflicts_with = "mistake")]
    program: Option<PathBuf>,
    #[command(flatten)]
    options: program::Options,
    #[arg(help = help!(
        "Open at this round; 0 is the start [default: 0, or where the two runs first differ]",
        "이 라운드부터 봅니다. 0은 시작입니다 [기본값: 0 또는 두 실행이 처음 달라지는 곳]"
    ))]
    #[arg(long, value_name = "N", value_parser = whole_number(0..=u32::MAX))]
    round: Option<u32>,
    #[arg(help = help!(
        "Write one web page that works offline; only such a page is ever replaced",
        "오프라인에서 열리는 웹 페이지 하나로 저장합니다. 이렇게 만든 페이지만 덮어씁니다"
    ))]
    #[arg(long, value_name = "OUT", conflicts_with = "json")]
    html: Option<PathBuf>,
    #[arg(help = help!(
        "Print the steps as one JSON object",
        "모든 단계를 JSON 객체 하나로 출력합니다"
    ))]
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let problem = problems::find_among(&self.id, [&mut self.input])?;
        let mistakes = problems::mistakes(problem, &self.mistake)?;
        let input = input::load(problem, self.input.as_deref())?;
        let mut replay = Replay::record(problem, self.input_name(), &input, mistakes);
        if let Some(file) = &self.program {
            replay = self.add_program(replay, problem, input, file)?;
        }
        let asked = self.round.map(|round| replay.start_of(round.into())).transpose()?;
        let opening = asked.unwrap_or_else(|| replay.opening());

        if let Some(path) = &self.html {
            page::save(&replay, opening, path)?;
            output::note(bilingual::text!(
                "Wrote {path}. Open it in a browser.",
                "{path} 파일을 만들었습니다. 브라우저로 열어 보세요.",
                path = text::path(path)
            ));
        } else if self.json {
            output::stream(|out| json::write(&replay, asked.unwrap_or(0), out))?;
        } else if replay.draws() && is_watched() {
            terminal::watch(&replay, opening)?;
        } else {
            output::stream(|out| plain::write(&replay, opening, out))?;
        }
        Ok(Status::Fine)
    }

    fn add_program(
        &self,
        replay: Replay,
        problem: &'static dyn Problem,
        input: Input,
        file: &Path,
    ) -> Result<Replay> {
        let pool = Pool::new().map_err(words::failure)?;
        let line = output::progress(phrase!("building", "빌드하는 중"));
        let program = self.options.prepare(Some(file), &pool, false)?;
        let build = program.build.as_ref().map_err(|error| {
            anyhow!(bilingual::text!(
                "{name} does not compile:\n{message}",
                "{name} 파일이 컴파일되지 않습니다:\n{message}",
                name = program.name,
                message = words::compile_error(error)
            ))
        })?;
        let given = vec![Case { origin: Origin::Given(String::new()), input }];
        let plan = &Plan { given, keep_whole: true, fixtures: Vec::new(), seed: 1, count: None };
        let listener = &|event| progress::show(&line, event);
        let court = Court { problem, plan, pool: &pool, jobs: None, listener };
        let judged =
            Judged::as_saved(&program, build, self.options.limits(&program, problem.about()));
        let (attempt, followed) = court.follow_only(judged).map_err(words::failure)?;
        line.finish_and_clear();
        let source = program.source.as_ref().expect("a file has a source");
        Ok(match followed {
            Ok(followed) => replay.beside(&followed, &attempt, source),
            Err(reason) => replay.without_program(&program.name, follow::why(reason).into()),
        })
    }

    /// Without its folders, which a shared page should not give away.
    fn input_name(&self) -> Text {
        let name = self.input.as_deref().and_then(Path::file_name).filter(|&name| name != "-");
        name.map_or(bilingual::text!("standard input", "표준 입력"), |it| {
            Text::of(text::path(it.as_ref()))
        })
    }
}

/// Whether standard output is a terminal that can be drawn on.
fn is_watched() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|it| it != "dumb")
}
