use std::path::PathBuf;

use anyhow::{Result, bail};
use bilingual::text;
use bilingual_cli::help;
use lab_kit::{Halt, Outcome};

use crate::{Refusal, Status, input, output, problems};

#[derive(clap::Args)]
#[command(about = help!("Print the right answer to an input", "입력에 대한 정답을 출력합니다"))]
#[command(after_help = help!(
    "\
Examples:
  gridlab solve 17822 case.in
  gridlab solve 17822 case.in --mistake floored-mean",
    "\
예:
  gridlab solve 17822 case.in
  gridlab solve 17822 case.in --mistake floored-mean"
))]
pub struct Args {
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = input::HELP.current())]
    input: Option<PathBuf>,
    #[arg(help = help!(
        "Print what a program with this mistake would; may be repeated",
        "이 실수를 한 프로그램이 낼 답을 출력합니다. 여러 번 쓸 수 있습니다"
    ))]
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let problem = problems::find_among(&self.id, [&mut self.input])?;
        let mistakes = problems::mistakes(problem, &self.mistake)?;
        match input::load(problem, self.input.as_deref())?.outcome(mistakes) {
            Outcome::Answer(answer) => output::print(answer)?,
            Outcome::Halted(Halt::Crash) => bail!(Refusal(
                text!(
                    "a program with this mistake crashes on this input",
                    "이 실수를 한 프로그램은 이 입력에서 런타임 에러가 납니다"
                )
                .to_string()
            )),
            Outcome::Halted(Halt::Endless) => bail!(Refusal(
                text!(
                    "a program with this mistake never ends on this input",
                    "이 실수를 한 프로그램은 이 입력에서 끝나지 않습니다"
                )
                .to_string()
            )),
            Outcome::Halted(Halt::Unknown) => bail!(text!(
                "there is no telling what a program with this mistake does on this input",
                "이 실수를 한 프로그램이 이 입력에서 어떻게 동작할지는 알 수 없습니다"
            )),
        }
        Ok(Status::Fine)
    }
}
