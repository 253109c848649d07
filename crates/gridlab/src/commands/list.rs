use anyhow::Result;
use bilingual::text;
use bilingual_cli::help;

use crate::Status;
use crate::output::{self, BOLD};

#[derive(clap::Args)]
#[command(about = help!(
    "List the problems that have a lab",
    "랩이 있는 문제의 목록을 보여 줍니다"
))]
#[command(after_help = help!(
    "Example:\n  gridlab list",
    "예:\n  gridlab list"
))]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        let all = || lab_catalog::LABS.iter().map(|problem| problem.about());
        let width = all().map(|about| about.name.len()).max().unwrap_or(0);
        output::stream(|out| {
            all().try_for_each(|about| {
                let (id, name) = (about.id(), about.name);
                let (english, korean) = (about.title, about.korean_title);
                let titles = text!("{english} ({korean})", "{korean} ({english})");
                writeln!(out, "{BOLD}{id:5}{BOLD:#}  {name:width$}  {titles}")
            })
        })?;
        Ok(Status::Fine)
    }
}
