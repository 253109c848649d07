//! Runs a program for the boards that it prints.

use anyhow::Result;
use lab_engine::Execution;
use lab_engine::compare::Stream;
use lab_host::{Launch, Limits, Pool, Program};
use user_files::text::decode;

use crate::words;

/// How much of each stream is kept. Of a longer one, the host keeps half as much from each end.
pub const OUTPUT_BYTES: u64 = 24 << 20;

/// One run. If it ends badly, what it had printed and not yet flushed is recovered from a second.
pub fn run(
    pool: &Pool,
    (program, launch): (&Program, &Launch),
    limits: Limits,
    input: &str,
) -> Result<Execution> {
    let run = |launch: &Launch| {
        let launch = launch.clone().env([("PYTHONUNBUFFERED", "1")]);
        pool.run(&launch, limits, input).map_err(words::failure)
    };
    let mut first = run(launch)?;
    if first.succeeded() || first.stdout.len() as u64 > OUTPUT_BYTES {
        return Ok(first);
    }
    let Some(unbuffered) = program.unbuffered(pool).map_err(words::failure)? else {
        return Ok(first);
    };
    // Another build of a faulty program may take another course, which says nothing of this one.
    let second = run(&unbuffered)?;
    if second.ending.exit == first.ending.exit && second.stdout.len() > first.stdout.len() {
        first.stdout = second.stdout;
    }
    Ok(first)
}

/// Standard output and standard error.
pub fn streams(execution: &Execution) -> [Stream; 2] {
    [&execution.stdout, &execution.stderr].map(|bytes| {
        let is_whole = bytes.len() as u64 <= OUTPUT_BYTES;
        let start = if is_whole { bytes } else { &bytes[..OUTPUT_BYTES as usize / 2] };
        let may_end_in_a_number = !is_whole || execution.ending.excess.is_some();
        let lines = start.split_inclusive(|&byte| byte == b'\n');
        let lines = lines.filter(|line| line.ends_with(b"\n") || !may_end_in_a_number);
        // A line at a time, so that an odd byte can garble only its own. Most need no decoding.
        let text = lines.map(|line| match line.is_ascii() {
            true => String::from_utf8_lossy(line),
            false => decode(line).into(),
        });
        Stream::read(&text.collect::<String>(), is_whole)
    })
}
