//! Why the host could not do its job. None of these is ever a program's verdict.

use std::io;
use std::path::PathBuf;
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
