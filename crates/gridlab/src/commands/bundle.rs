use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::bundle::{Library, bundle};
use crate::{Status, checkout, clipboard, files, output, problems, text};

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
            return self.refresh_checkout();
        };
        let bundled = if target.extension().is_some() {
            bundle_file(target, &Library::built_in())?
        } else {
            let about = problems::find(&target.to_string_lossy())?.about();
            bundle(about.solver, &Library::built_in())?
        };
        if self.copy {
            clipboard::copy(&bundled)?;
            output::note(format_args!("Copied {} lines.", bundled.lines().count()));
        } else {
            output::verbatim(&bundled)?;
        }
        Ok(Status::Fine)
    }

    /// Works from the sources on disk, which may be newer than those that this binary carries.
    fn refresh_checkout(&self) -> Result<Status> {
        let root = checkout::root()?;
        let (library, solvers) = (Library::in_checkout(&root)?, root.join("crates/solvers"));
        let crates: Vec<PathBuf> = match &self.target {
            Some(id) => vec![solvers.join(problems::find(&id.to_string_lossy())?.about().name)],
            None => fs::read_dir(&solvers)?
                .map_ok(|entry| entry.path())
                .filter_ok(|it| it.is_dir())
                .try_collect()?,
        };
        let mut status = Status::Fine;
        for folder in crates.iter().sorted() {
            let fresh = bundle_file(&folder.join("src/main.rs"), &library)?;
            let path = folder.join("submission.rs");
            if fs::read(&path).is_ok_and(|old| old == fresh.as_bytes()) {
                continue;
            }
            let name = text::path(path.strip_prefix(&root)?);
            if self.check {
                output::print(format_args!("{name} is stale; run `cargo gridlab bundle --all`\n"))?;
                status = Status::Wrong;
            } else {
                files::replace(&path, |out| out.write_all(fresh.as_bytes()))?;
                output::print(format_args!("wrote {name}\n"))?;
            }
        }
        Ok(status)
    }
}

fn bundle_file(path: &Path, library: &Library) -> Result<String> {
    let source = text::decode(&files::read(path, files::SOURCE)?);
    bundle(&source, library).with_context(|| format!("cannot bundle {}", text::path(path)))
}
