//! Stored cases: the fixtures that this binary carries, and the user's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use lab_engine::judge::{Case, Origin};
use lab_kit::{Problem, Text, text};

use super::difference::Difference;
use crate::input::Source;
use crate::{files, text};

pub fn fixtures(problem: &dyn Problem) -> Result<Vec<Case>> {
    let cases = lab_catalog::fixtures(problem).map(|(name, bytes)| {
        let name = text::escape(name);
        let input = problem.validate(&text::decode(bytes)).with_context(|| {
            text!(
                "the built-in case {name} is not legal",
                "내장 케이스 {name}의 입력이 올바르지 않습니다"
            )
        })?;
        Ok(Case { origin: Origin::Fixture(name), input })
    });
    cases.collect()
}

/// Every `NAME.in` in `folder`.
pub fn in_folder(problem: &dyn Problem, folder: &Path) -> Result<Vec<Case>> {
    let paths: std::io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|it| it.map_ok(|entry| entry.path()).collect());
    let name = text::path(folder);
    let paths = paths.with_context(|| {
        text!("cannot read the folder {name}", "{name} 폴더를 읽을 수 없습니다")
    })?;
    let inputs = paths.iter().filter(|path| is_input(path)).sorted();
    ensure!(
        inputs.len() > 0,
        text!("{name} holds no NAME.in", "{name} 폴더에 .in 파일이 없습니다")
    );
    inputs.map(|path| in_file(problem, path)).collect()
}

/// A case that is illegal, or whose `NAME.out` is wrong, would reject a right program.
pub fn in_file(problem: &dyn Problem, path: &Path) -> Result<Case> {
    let source = Source::read(problem, Some(path))?;
    let input =
        problem.validate(&source.text).map_err(|invalid| anyhow!(source.blame(&invalid)))?;
    let answer_path = path.with_extension("out");
    if is_input(path) && answer_path.exists() {
        let stated = text::decode(&files::read(&answer_path, files::CASE)?);
        if let Some(difference) = Difference::between(&input.answer(), &stated) {
            let quote = |line: &str| match line {
                "" => text!("nothing", "없음"),
                _ => Text::of(format_args!("{:?}", line.chars().take(40).collect::<String>())),
            };
            bail!(text!(
                "line {number} of {file} says {stated}, but the answer to {name} has {right} there",
                "{file} 파일의 {number}번째 줄이 {name} 입력의 정답과 다릅니다 (파일: {stated}, 정답: {right})",
                number = difference.actual.number,
                file = text::path(&answer_path),
                stated = quote(difference.actual.text),
                name = source.name,
                right = quote(difference.expected.text)
            ));
        }
    }
    Ok(Case { origin: Origin::Given(source.name), input })
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
}
