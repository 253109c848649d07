//! Why the host could not do its job. None of these is ever a program's verdict.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lab_engine::Exit;

use crate::Language;

/// Why the host could not do its job. It has no `Display`, so it cannot reach a user unworded.
#[derive(Debug)]
pub enum Error {
    /// Ctrl-C was pressed. Every run gives this from then on, so that all is cleaned up on the way
    /// out.
    Interrupted,
    /// The name of this file does not tell its language.
    UnknownLanguage(PathBuf),
    /// The language needs one of these programs, and none is on the `PATH`.
    MissingTool(Language, &'static [&'static str]),
    /// The command has no words.
    EmptyCommand,
    /// The command has a quote that is never closed.
    OpenQuote,
    /// The command has a pipe or a redirection, which only a shell would understand.
    NeedsShell,
    /// The command's first word is no program.
    NoSuchProgram {
        /// That word.
        name: String,
        /// Whether it names a file in the current folder.
        is_a_file: bool,
    },
    /// A compiler or a runtime does not work on this machine.
    Broken {
        /// Its executable.
        tool: PathBuf,
        /// What was seen.
        fault: Fault,
        /// The first lines that it printed, if any.
        said: String,
    },
    /// The compiler lacks `<bits/stdc++.h>`, which the judge has.
    NoBitsHeader,
    /// The disk with the temporary folder is full.
    DiskFull,
    /// This program was ended in this way, by something other than itself or its warden.
    Killed(PathBuf, Exit),
    /// After this long by the clock, the machine had not yet given a run its time limit.
    Starved(Duration),
    /// The process that watches the program was killed.
    WardenKilled,
    /// The system refused a chore, for this reason.
    Refused(Chore, io::Error),
    /// A library's error, in its own words.
    Other(anyhow::Error),
}

/// How a compiler or a runtime showed that it does not work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It died while it compiled the program.
    Crashed,
    /// It failed before the program began.
    CannotStart,
    /// It is a `java` that is older than the compiler.
    OlderJava,
    /// It does not build a program that is known to be right.
    CannotBuild,
    /// It builds such a program, which then does not run.
    CannotRun,
}

impl Error {
    pub(crate) fn broken(tool: &Path, fault: Fault, said: &str) -> Error {
        let lines =
            said.trim().lines().take(8).map(|line| String::from_iter(line.chars().take(400)));
        Error::Broken { tool: tool.into(), fault, said: Vec::from_iter(lines).join("\n") }
    }
}

/// Something that the host asks of the system.
#[derive(Debug)]
pub enum Chore {
    /// Making its temporary folder.
    MakeScratch,
    /// Making this folder.
    Create(PathBuf),
    /// Writing this file.
    Write(PathBuf),
    /// Starting a warden.
    StartWarden,
    /// Running this program.
    Run(PathBuf),
    /// Reading what a program printed.
    ReadOutput,
}

impl Chore {
    /// For `map_err`.
    pub(crate) fn refused(self) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Refused(self, cause)
    }
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Error {
        Error::Other(error.into())
    }
}
