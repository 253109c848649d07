//! Finds compilers and interpreters.

use std::path::{self, Path, PathBuf};
use std::time::Duration;

use lab_engine::{Execution, Exit};

use super::Language;
use super::checkup::said;
use crate::{Error, Fault, Launch, Limits, Pool, Result};

/// Room for any honest compilation. None of it is charged to the program.
pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(40), memory_bytes: 4 << 30, output_bytes: 4 << 20 };

/// Runs a tool in `folder`, which also takes the tool's own temporary files.
pub fn run(pool: &Pool, launch: Launch, folder: &Path) -> Result<Execution> {
    pool.run(&launch.env([("TMPDIR", folder)]).within(folder), LIMITS, "")
}

/// The compiler of a language, or its interpreter if it has none.
pub fn main(language: Language, pool: &Pool) -> Result<PathBuf> {
    match language {
        Language::C => find(language, &["gcc", "clang", "cc"]),
        Language::Cpp => find(language, &["g++", "clang++", "c++"]),
        Language::Java => find(language, &["javac"]),
        Language::Python | Language::Pypy => python(language, pool),
        Language::Node => find(language, &["node", "nodejs"]),
        Language::Rust => find(language, &["rustc"]),
    }
}

/// The first of `names` on the `PATH`.
pub fn find(language: Language, names: &'static [&str]) -> Result<PathBuf> {
    on_path(names).next().ok_or(Error::MissingTool(language, names))
}

/// The interpreter itself. What is on the `PATH` may be a slow shim, or Windows' stand-in that only
/// opens the Store, so each is asked where the real one is.
fn python(language: Language, pool: &Pool) -> Result<PathBuf> {
    const STAND_IN: Exit = Exit::Code(9009);
    let names: &[&str] =
        if language == Language::Pypy { &["pypy3", "pypy"] } else { &["python3", "python", "py"] };
    let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let mut broken = None;
    for candidate in on_path(names) {
        let reply = run(pool, Launch::new(&candidate).args(["-c", question]), pool.scratch())?;
        if reply.succeeded() && !reply.stdout.is_empty() {
            return Ok(String::from_utf8(reply.stdout)?.into());
        }
        if reply.ending.exit != STAND_IN {
            broken.get_or_insert(Error::broken(&candidate, Fault::CannotStart, &said(&reply)));
        }
    }
    Err(broken.unwrap_or(Error::MissingTool(language, names)))
}

fn on_path(names: &[&str]) -> impl Iterator<Item = PathBuf> {
    names.iter().filter_map(|name| path::absolute(which::which(name).ok()?).ok())
}
