use std::path::{Path, PathBuf};

use anyhow::Result;
use bilingual_cli::help;
use grid_bundle::{Library, bundle, bundle_file, command};

use crate::{Status, problems};

#[derive(clap::Args)]
#[command(about = help!(
    "Print a solver, or your own Rust file, as one file to paste into a judge",
    "풀이나 직접 쓴 Rust 파일을 제출용 파일 하나로 만들어 출력합니다"
))]
#[command(after_help = help!(
    "\
Examples:
  gridlab bundle 17822
  gridlab bundle mine.rs --copy
  gridlab bundle --all",
    "\
예:
  gridlab bundle 17822
  gridlab bundle mine.rs --copy
  gridlab bundle --all"
))]
pub struct Args {
    #[arg(help = help!(
        "A problem, or a FILE.rs that may use grid_core",
        "문제, 또는 grid_core를 써도 되는 FILE.rs"
    ))]
    #[arg(value_name = "ID|FILE.rs", required_unless_present_any = ["all", "check"])]
    target: Option<PathBuf>,
    #[arg(help = help!("Put it on the clipboard instead", "출력하지 않고 클립보드에 복사합니다"))]
    #[arg(long, conflicts_with_all = ["all", "check"])]
    copy: bool,
    #[arg(help = help!(
        "Rewrite every submission.rs in this checkout",
        "이 워크스페이스의 모든 submission.rs를 다시 씁니다"
    ))]
    #[arg(long, conflicts_with = "target")]
    all: bool,
    #[arg(help = help!(
        "Write nothing, and fail if a submission.rs in this checkout is stale",
        "아무것도 쓰지 않고, 최신이 아닌 submission.rs가 있으면 실패합니다"
    ))]
    #[arg(long)]
    check: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let Some(target) = self.target.as_deref().filter(|_| !self.check) else {
            let only = self.target.as_deref().map(Path::to_string_lossy);
            // The checkout may have a solver that is newer than this binary.
            let only =
                only.as_deref().map(|it| problems::solver(it).map_or(it, |known| known.name));
            let is_fresh = command::refresh(only, self.check)?;
            return Ok(if is_fresh { Status::Fine } else { Status::Wrong });
        };
        let bundled = if target.extension().is_some() {
            bundle_file(target, &Library::built_in())?
        } else {
            bundle(problems::solver(&target.to_string_lossy())?.source, &Library::built_in())?
        };
        command::deliver(&bundled, self.copy)?;
        Ok(Status::Fine)
    }
}
