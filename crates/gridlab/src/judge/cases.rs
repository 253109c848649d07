//! Stored cases: the fixtures that this binary carries, and the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use lab_engine::judge::{Case, Origin, same_answer};
use lab_kit::Problem;

use crate::input::Source;
use crate::{files, text};

static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../fixtures");

pub fn fixtures(problem: &dyn Problem) -> Result<Vec<Case>> {
    let files = FIXTURES.get_dir(problem.about().name).into_iter().flat_map(Dir::files);
    let cases = files.filter(|file| is_input(file.path())).map(|file| {
        let name = text::path(file.path().file_stem().unwrap_or_default().as_ref());
        let input = problem
            .validate(&text::decode(file.contents()))
            .with_context(|| format!("fixture {name} is not legal"))?;
        Ok(Case { origin: Origin::Fixture(name), input })
    });
    cases.collect()
}

/// Every `NAME.in` in `folder`.
pub fn in_folder(problem: &dyn Problem, folder: &Path) -> Result<Vec<Case>> {
    let paths: std::io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|it| it.map_ok(|entry| entry.path()).collect());
    let paths = paths.with_context(|| format!("cannot read the folder {}", text::path(folder)))?;
    let inputs = paths.iter().filter(|path| is_input(path)).sorted();
    ensure!(inputs.len() > 0, "{} holds no NAME.in", text::path(folder));
    inputs.map(|path| in_file(problem, path)).collect()
}

/// A case that is illegal, or whose `NAME.out` is wrong, would reject a right program.
pub fn in_file(problem: &dyn Problem, path: &Path) -> Result<Case> {
    let source = Source::read(problem, Some(path))?;
    let input =
        problem.validate(&source.text).map_err(|invalid| anyhow!(source.blame(&invalid)))?;
    let answer_path = path.with_extension("out");
    if is_input(path) && answer_path.exists() {
        let (stated, answer) =
            (text::decode(&files::read(&answer_path, files::CASE)?), input.answer());
        ensure!(
            same_answer(&stated, &answer),
            "{} says {:?}, but the answer to {} is {:?}",
            text::path(&answer_path),
            stated.trim().chars().take(40).collect::<String>(),
            source.name,
            answer.trim()
        );
    }
    Ok(Case { origin: Origin::Given(source.name), input })
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
}
