//! The workspace on disk, for the two commands that write to it.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

/// The checkout that the current folder is in.
pub fn root() -> Result<PathBuf> {
    let here = env::current_dir().context("cannot find the current folder")?;
    let root = here.ancestors().find(|it| {
        ["crates/grid-core", "crates/solvers"].iter().all(|part| it.join(part).is_dir())
    });
    Ok(root.context("this works only inside a checkout of the workspace")?.to_path_buf())
}
