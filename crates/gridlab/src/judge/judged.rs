//! A program as it is put on trial: as it was saved, or with habits set aside.

use std::sync::Arc;

use lab_engine::habits::Habits;
use lab_host::local_file::{INPUT, OUTPUT};
use lab_host::{Build, Launch, Limits, Program};

/// To run the same program in another way, build from [`program`](Judged::program), start it
/// through [`adapt`](Judged::adapt), and pass what it reads and prints through `habits`.
#[derive(Clone)]
pub struct Judged<'a> {
    pub(super) saved: &'a Program,
    pub(super) copy: Option<Arc<Program>>,
    pub build: Build,
    pub limits: Limits,
    pub files: Files,
    pub habits: Habits,
}

/// Which standard streams a program has put a local file in place of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Files {
    pub input: bool,
    pub output: bool,
}

impl<'a> Judged<'a> {
    pub fn as_saved(saved: &'a Program, build: &Build, limits: Limits) -> Judged<'a> {
        let (files, habits) = Default::default();
        Judged { saved, copy: None, build: build.clone(), limits, files, habits }
    }

    /// The user's program, or a copy with the same lines whose file names are changed.
    pub fn program(&self) -> &Program {
        self.copy.as_deref().unwrap_or(self.saved)
    }

    /// `launch`, with the case and the output in the files where the program has them.
    pub fn adapt(&self, mut launch: Launch) -> Launch {
        const OWN_FOLDER: &str = "a program is given files only once it runs in its own folder";
        if self.files.input {
            launch = launch.input_in(INPUT).expect(OWN_FOLDER);
        }
        if self.files.output {
            launch = launch.output_in(OUTPUT).expect(OWN_FOLDER);
        }
        launch
    }

    pub fn launch(&self) -> Launch {
        self.adapt(self.build.launch.clone())
    }
}
