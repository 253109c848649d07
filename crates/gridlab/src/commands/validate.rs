use std::path::PathBuf;

use anyhow::Result;
use bilingual::text;
use bilingual_cli::help;

use crate::input::Source;
use crate::output::{self, GOOD};
use crate::{Status, problems};

#[derive(clap::Args)]
#[command(about = help!(
    "Check that an input is legal, or point at the line that is not",
    "입력이 조건에 맞는지 검사하고, 맞지 않는 줄을 알려 줍니다"
))]
#[command(after_help = help!(
    "Example:\n  gridlab validate 23289 case.in",
    "예:\n  gridlab validate 23289 case.in"
))]
pub struct Args {
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = crate::input::HELP.current())]
    input: Option<PathBuf>,
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        let problem = problems::find_among(&self.id, [&mut self.input])?;
        let source = Source::read(problem, self.input.as_deref())?;
        let parsed = problem.parse(&source.text).inspect(|parsed| source.check_layout(parsed));
        match parsed.and_then(|parsed| parsed.leftover.map_or(Ok(parsed.input), Err)) {
            Ok(input) => {
                let (id, numbers) = (problem.about().id(), input.numbers());
                let news = text!(
                    "{GOOD}valid{GOOD:#}: an input of {id} with {numbers} numbers",
                    "{GOOD}올바른 입력{GOOD:#}: {id} 문제의 조건에 맞고, 값이 {numbers}개 있습니다"
                );
                output::print(format_args!("{news}\n"))?;
                Ok(Status::Fine)
            }
            Err(invalid) => {
                output::note(source.point_at(&invalid));
                Ok(Status::Wrong)
            }
        }
    }
}
