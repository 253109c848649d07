//! A folder that passes for a checkout.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// Runs `cargo solver` in `folder`, and returns its two streams if it ends with `status`.
#[track_caller]
pub fn solver(folder: &Path, args: &[&str], status: i32) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solver"));
    streams(
        command.args(args).current_dir(folder).env("GRIDLAB_LOCALE", "en").output().unwrap(),
        status,
    )
}

#[track_caller]
pub fn streams(output: Output, status: i32) -> (String, String) {
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{stdout}{stderr}");
    (stdout, stderr)
}

pub struct Scratch(TempDir);

impl Scratch {
    /// It has grid-core, the lock file, one solver and a stray folder of fixtures.
    pub fn new() -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        for entry in fs::read_dir(checkout().join("crates/grid-core/src")).unwrap() {
            let entry = entry.unwrap();
            scratch.write(
                &format!("crates/grid-core/src/{}", entry.file_name().display()),
                fs::read(entry.path()).unwrap(),
            );
        }
        scratch.write("Cargo.lock", fs::read(checkout().join("Cargo.lock")).unwrap());
        scratch.write("crates/solvers/first-1/src/main.rs", "fn main() { grid_core::Dir::Up; }\n");
        scratch.write("fixtures/kept-2/mine.in", "mine");
        scratch
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Every file's contents and, as `None`, every folder; by path from the root.
    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let (mut found, mut folders) = (BTreeMap::new(), vec![self.path().to_path_buf()]);
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                found.insert(path.strip_prefix(self.path()).unwrap().into(), fs::read(&path).ok());
                folders.extend(path.is_dir().then_some(path));
            }
        }
        found
    }
}
