//! A replay as one web page that needs no other file.

mod header;
mod modules;
mod stream;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bilingual::text;
use lab_host::interrupt;

use super::Replay;
use crate::{Interrupted, files, words};
use header::Header;

const MARKUP: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");

/// How every page starts, and so how one is told from a file of the user's.
const SIGNATURE: &str =
    "<!doctype html>\n<!-- Written by gridlab replay, which may replace it. -->\n";

/// Writes the page, which opens at step `opening`.
pub fn save(replay: &Replay, opening: usize, path: &Path) -> Result<()> {
    // Left to itself, Ctrl-C would end gridlab with the draft still on the disk.
    interrupt::catch().map_err(words::failure)?;
    let saved = put(path, |out| write(replay, opening, &mut UntilInterrupted(out)));
    saved.map_err(|error| if interrupt::happened() { Interrupted.into() } else { error })
}

struct UntilInterrupted<'a>(&'a mut dyn Write);

impl Write for UntilInterrupted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if interrupt::happened() { Err(io::Error::other(Interrupted)) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn put(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    if path.symlink_metadata().is_err() {
        return files::create(path, write);
    }
    let name = crate::text::path(path);
    let unreadable = || text!("cannot read {name}", "{name} 파일을 읽을 수 없습니다");
    ensure!(
        is_page(path).with_context(unreadable)?,
        text!(
            "{name} exists and is not a page that gridlab wrote; remove it or choose another name",
            "{name} 파일이 이미 있는데 gridlab이 만든 페이지가 아닙니다. 지우거나 다른 이름을 쓰세요"
        )
    );
    files::replace(path, write)
}

/// A link or a pipe is not one: replacing it would cut it, and reading it may never end.
fn is_page(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    if path.symlink_metadata()?.is_file() {
        File::open(path)?.take(SIGNATURE.len() as u64).read_to_end(&mut start)?;
    }
    Ok(start == SIGNATURE.as_bytes())
}

fn write(replay: &Replay, opening: usize, out: &mut dyn Write) -> io::Result<()> {
    let names = stream::names(replay);
    let header = Header::new(replay, opening, &names);
    // With no `<` left, no file name can close the element or open a comment in it.
    let header = serde_json::to_string(&header)?.replace('<', "\\u003c");

    let nonce = modules::nonce(&header);
    let markup = MARKUP.replace("/* page.css */", STYLE).replace("{nonce}", &nonce);
    write!(out, "{SIGNATURE}{markup}")?;
    writeln!(out, r#"<script type="application/json" id="header">{header}</script>"#)?;
    stream::embed("steps", out, |out| stream::steps(replay, out))?;
    for (index, run) in replay.runs.iter().enumerate() {
        let frames = |out: &mut dyn Write| stream::frames(replay, &run.recording, &names, out);
        stream::embed(&format!("run-{index}"), out, frames)?;
    }
    modules::embed(&nonce, out)
}
