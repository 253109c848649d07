use std::path::{Path, PathBuf};

use anyhow::Result;
use grid_bundle::{Library, bundle, bundle_file, command};

use crate::{Status, problems};

/// Print a solver, or your own Rust file, as one file to paste into a judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab bundle 17822
  gridlab bundle mine.rs --copy
  gridlab bundle --all")]
pub struct Args {
    /// A problem's number or crate name, or a FILE.rs that may use grid_core
    #[arg(value_name = "ID|FILE.rs", required_unless_present_any = ["all", "check"])]
    target: Option<PathBuf>,
    /// Put it on the clipboard instead
    #[arg(long, conflicts_with_all = ["all", "check"])]
    copy: bool,
    /// Rewrite every submission.rs in this checkout
    #[arg(long, conflicts_with = "target")]
    all: bool,
    /// Write nothing, and fail if a submission.rs in this checkout is stale
    #[arg(long)]
    check: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let Some(target) = self.target.as_deref().filter(|_| !self.check) else {
            let only = self.target.as_deref().map(Path::to_string_lossy);
            let is_fresh = command::refresh(only.as_deref(), self.check)?;
            return Ok(if is_fresh { Status::Fine } else { Status::Wrong });
        };
        let bundled = if target.extension().is_some() {
            bundle_file(target, &Library::built_in())?
        } else {
            let name = target.to_string_lossy();
            let source = match problems::solver(&name) {
                Some(solver) => solver.source,
                None => problems::find(&name)?.about().solver,
            };
            bundle(source, &Library::built_in())?
        };
        command::deliver(&bundled, self.copy)?;
        Ok(Status::Fine)
    }
}
