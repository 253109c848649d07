//! One run of a solver.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::time::Duration;

use wait_timeout::ChildExt;

use crate::Solver;

/// Not a speed test: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// The most that is read of each stream.
const MOST_OUTPUT: u64 = 64 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Status(i32),
    Signal,
    Hung,
    Flooded,
}

impl Solver {
    pub(crate) fn run(&self, input: &str) -> Reply {
        self.try_run(input).unwrap_or_else(|why| panic!("cannot run {}: {why}", self.binary))
    }

    /// The streams are files, so that no pipe can fill up and block.
    fn try_run(&self, input: &str) -> io::Result<Reply> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(self.binary);
        let mut child =
            command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?).spawn()?;

        let (tick, mut waited) = (Duration::from_millis(100), Duration::ZERO);
        let ending = loop {
            let status = child.wait_timeout(tick)?;
            waited += tick;
            match status {
                _ if stdout.metadata()?.len().max(stderr.metadata()?.len()) > MOST_OUTPUT => {
                    break Ending::Flooded;
                }
                Some(status) => break status.code().map_or(Ending::Signal, Ending::Status),
                None if waited >= PATIENCE => break Ending::Hung,
                None => {}
            }
        };
        child.kill()?;
        child.wait()?;
        Ok(Reply { ending, stdout: contents(stdout)?, stderr: contents(stderr)? })
    }
}

fn contents(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Ending {
    /// What went wrong, if anything did.
    pub fn trouble(&self) -> Option<String> {
        match self {
            Ending::Status(0) => None,
            Ending::Status(status) => Some(format!("the solver ended with exit status {status}")),
            Ending::Signal => Some("the solver was killed by a signal".into()),
            Ending::Hung => Some(format!("the solver was still running after {PATIENCE:?}")),
            Ending::Flooded => {
                Some(format!("the solver printed more than {} MiB", MOST_OUTPUT >> 20))
            }
        }
    }
}
