//! What `cargo solver bundle` and `gridlab bundle` do, once their arguments are read.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result};
use bilingual::{phrase, text};
use user_files::files;

use crate::checkout::{self, SOLVERS};
use crate::{Library, bundle_file, clipboard};

/// Prints a bundle, or with `copy` puts it on the clipboard.
pub fn deliver(bundled: &str, copy: bool) -> Result<()> {
    if !copy {
        return print(bundled);
    }
    clipboard::copy(bundled)?;
    let count = bundled.lines().count();
    let _ = writeln!(
        io::stderr(),
        "{}",
        text!(count => "Copied 1 line.", "Copied {count} lines.", "{count}줄을 복사했습니다.")
    );
    Ok(())
}

/// Rewrites the stale `submission.rs` of every solver in this checkout, or of the one named. With
/// `check` it only lists them. Returns whether all are now fresh.
///
/// It works from the sources on disk, which may be newer than those that this binary carries.
pub fn refresh(only: Option<&str>, check: bool) -> Result<bool> {
    let root = checkout::root()?;
    let library = Library::in_checkout(&root)?;
    let names = match only {
        Some(name) => vec![checkout::find(&root, name)?],
        None => checkout::solvers(&root)?,
    };
    let mut stale = 0;
    for name in &names {
        let fresh = bundle_file(&root.join(SOLVERS).join(name).join("src/main.rs"), &library)?;
        let file = format!("{SOLVERS}/{name}/submission.rs");
        let path = root.join(&file);
        if fs::read(&path).is_ok_and(|old| old == fresh.as_bytes()) {
            continue;
        }
        stale += 1;
        let file = user_files::text::escape(file);
        let news = if check {
            text!(
                "{file} is stale; run `cargo solver bundle`",
                "{file} 파일이 최신이 아닙니다. `cargo solver bundle`을 실행하세요"
            )
        } else {
            files::replace(&path, |out| out.write_all(fresh.as_bytes()))?;
            text!("wrote {file}", "{file} 파일을 썼습니다")
        };
        print(&format!("{news}\n"))?;
    }
    if stale == 0 {
        let count = names.len();
        let _ = writeln!(
            io::stderr(),
            "{}",
            text!(count => "The submission is up to date.", "All {count} submissions are up to date.", "제출 파일 {count}개가 모두 최신입니다.")
        );
    }
    Ok(!check || stale == 0)
}

/// Writes to standard output, where `print!` would panic on a closed pipe. That is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    if written.as_ref().is_err_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Ok(());
    }
    written.context(phrase!("cannot write to standard output", "표준 출력에 쓸 수 없습니다"))
}
