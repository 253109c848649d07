use anyhow::Result;
use bilingual_cli::help;

use crate::{Status, output};

#[derive(clap::Args)]
#[command(about = help!(
    "Print a completion script for a shell",
    "셸 자동 완성 스크립트를 출력합니다"
))]
#[command(after_help = help!(
    "Example:\n  gridlab completions bash",
    "예:\n  gridlab completions bash"
))]
pub struct Args {
    #[arg(help = help!("The shell to complete for", "자동 완성을 쓸 셸"))]
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        // Into memory first, because the generator panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(
            self.shell,
            &mut bilingual_cli::command::<super::Cli>(),
            "gridlab",
            &mut script,
        );
        output::verbatim(&String::from_utf8(script)?)?;
        Ok(Status::Fine)
    }
}
