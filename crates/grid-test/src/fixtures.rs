//! Claims about stored cases.

use std::fs;
use std::path::{Path, PathBuf};

use user_files::text;

use crate::{Solver, difference};

impl Solver {
    /// Panics unless the solver answers the `NAME.in` at `input` with the `NAME.out` beside it.
    #[track_caller]
    pub fn passes(&self, input: &Path) {
        let (expected, reply) = (read(&input.with_extension("out")), self.run(&read(input)));
        let faults = [reply.ending.trouble(), difference::first(&expected, &reply.stdout)];
        let faults: Vec<_> = faults.into_iter().flatten().collect();
        if !faults.is_empty() {
            let stderr: Vec<_> = reply.stderr.lines().take(40).map(text::escape).collect();
            let heading = if stderr.is_empty() { "" } else { "\nstandard error:\n" };
            panic!("fixture {}: {}{heading}{}", label(input), faults.join("\n"), stderr.join("\n"));
        }
    }

    /// [`passes`](Solver::passes) for each case in the subfolder of `root` that has the problem's
    /// number or the crate's name. Finding no case is a failure too.
    #[track_caller]
    pub fn passes_all_under(&self, root: &Path) {
        // Cargo starts a test in its crate's folder, but people name paths from the workspace's.
        let (folder, number) = (self.workspace().join(root), self.name.rsplit('-').next());
        let names = [number.filter(|&it| it != self.name), Some(self.name)];
        let cases: Vec<_> =
            names.iter().flatten().flat_map(|name| cases_in(&folder.join(name))).collect();
        assert!(
            !cases.is_empty(),
            "GRID_EXTRA_CASES names {root}, but there is no {root}/{name}/NAME.in, nor one under the \
             problem's number. Add one, or choose the solvers to test with `cargo test -p`",
            root = text::path(root),
            name = self.name
        );
        for case in cases {
            self.passes(&case);
        }
    }

    /// The text of each of the solver's own fixtures, shortest first.
    pub(crate) fn fixture_inputs(&self) -> Vec<String> {
        let cases = cases_in(&self.workspace().join("fixtures").join(self.name));
        let mut inputs: Vec<_> = cases.iter().map(|path| read(path)).collect();
        assert!(!inputs.is_empty(), "fixtures/{} holds no NAME.in", self.name);
        inputs.sort_by_key(String::len);
        inputs
    }

    fn workspace(&self) -> PathBuf {
        Path::new(self.crate_folder).join("../../..")
    }
}

/// Hidden files are left out, as rstest leaves them out.
fn cases_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = paths.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut cases: Vec<_> = shown
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|it| it == "in"))
        .collect();
    cases.sort();
    cases
}

#[track_caller]
fn read(path: &Path) -> String {
    match fs::read(path) {
        Ok(bytes) => text::decode(&bytes),
        Err(why) => panic!("cannot read {}: {why}", label(path)),
    }
}

/// The file's name, with its folder's.
fn label(path: &Path) -> String {
    let parts: Vec<_> = path.iter().rev().take(2).map(|part| text::path(part.as_ref())).collect();
    parts.into_iter().rev().collect::<Vec<_>>().join("/")
}
