//! A program as it is put on trial: as it was saved, or with habits set aside.

use lab_engine::habits::Habits;
use lab_host::{Build, Launch, Limits, Program};

/// To run the same program in another way, build from [`program`](Judged::program), start it
/// through [`adapt`](Judged::adapt), and pass what it reads and prints through `habits`.
pub struct Judged<'a> {
    saved: &'a Program,
    pub build: Build,
    pub limits: Limits,
    pub habits: Habits,
}

impl<'a> Judged<'a> {
    pub fn as_saved(saved: &'a Program, build: &Build, limits: Limits) -> Judged<'a> {
        Judged { saved, build: build.clone(), limits, habits: Habits::default() }
    }

    /// The user's program, or a copy with the same lines whose file names are changed.
    pub fn program(&self) -> &Program {
        self.saved
    }

    /// `launch`, with the case and the output in the files where the program has them.
    pub fn adapt(&self, launch: Launch) -> Launch {
        launch
    }
}
