//! Stored cases: the fixtures that this binary carries, and the user's own.

mod cph;
mod naming;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use lab_engine::judge::{Case, Origin};
use lab_kit::{Input, Problem, Text, text};

use super::difference::Difference;
use crate::input::Source;
use crate::{output, problems, text};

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

/// Every case in `folder`. A warning names whatever else is there.
pub fn in_folder(problem: &dyn Problem, folder: &Path) -> Result<Vec<Case>> {
    let mut entries = Vec::new();
    for path in entries_of(folder)? {
        match path.is_dir() && (naming::has_a_role(&path) || path.ends_with(cph::FOLDER)) {
            true => entries.extend(entries_of(&path)?),
            false => entries.push(path),
        }
    }
    let files = entries.iter().filter(|path| path.is_file()).cloned().collect_vec();
    let (mut cases, mut unread) = (Vec::new(), BTreeSet::from_iter(entries));
    for naming::Pair { input, answer } in naming::pairs(&files) {
        cases.extend(checked(
            problem,
            &Source::of_file(input)?,
            answer.map(Source::of_file).transpose()?,
        )?);
        for path in answer.into_iter().chain([input]) {
            unread.remove(path);
        }
    }
    for path in &files {
        if let Some(saved) = cph::read(path)?.filter(|saved| is_for(problem, saved)) {
            cases.extend(in_cph(problem, path, saved)?);
            unread.remove(path);
        }
    }

    let name = text::path(folder);
    if !unread.is_empty() {
        let inside = |path: &PathBuf| text::path(path.strip_prefix(folder).unwrap_or(path));
        output::warning(text!(
            "in {name}, these were left out, as neither an input of this problem nor the answer to one: {list}",
            "{name} 폴더의 다음 항목은 이 문제의 입력이나 그 정답으로 보이지 않아 제외했습니다: {list}",
            list = unread.iter().map(inside).join(", ")
        ));
    }
    ensure!(
        !cases.is_empty(),
        text!(
            "{name} holds no input. Name one like NAME.in or input1.txt",
            "{name} 폴더에 입력 파일이 없습니다. NAME.in 또는 input1.txt 같은 이름으로 저장하세요"
        )
    );
    Ok(cases)
}

/// The case in a file, or its cases. `NAME.in` is checked against `NAME.out`, if there is one.
pub fn in_file(problem: &dyn Problem, path: &Path) -> Result<Vec<Case>> {
    let answer = path.with_extension("out");
    let has_answer = path.extension().is_some_and(|it| it == "in") && answer.exists();
    let answer = has_answer.then(|| Source::of_file(&answer)).transpose()?;
    checked(problem, &Source::read(problem, Some(path))?, answer)
}

/// In order, and without litter.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: std::io::Result<Vec<PathBuf>> =
        fs::read_dir(folder).and_then(|it| it.map_ok(|entry| entry.path()).collect());
    let paths = paths.with_context(|| {
        text!(
            "cannot read the folder {name}",
            "{name} 폴더를 읽을 수 없습니다",
            name = text::path(folder)
        )
    })?;
    Ok(paths.into_iter().filter(|path| !naming::is_litter(path)).sorted().collect())
}

/// One folder holds the files of every problem that its owner has worked on.
fn is_for(problem: &dyn Problem, saved: &cph::Saved) -> bool {
    match problems::number_in(&saved.url) {
        Some(number) => number == problem.about().id(),
        None => saved.tests.iter().any(|test| problem.validate(&test.input).is_ok()),
    }
}

fn in_cph(problem: &dyn Problem, path: &Path, saved: cph::Saved) -> Result<Vec<Case>> {
    let tests = (1..).zip(saved.tests).filter(|(_, test)| !test.input.trim().is_empty());
    let cases = tests.map(|(number, test)| {
        let source = |text| Source { name: format!("{} #{number}", text::path(path)), text };
        let answer = Some(test.output).filter(|it| !it.trim().is_empty()).map(source);
        checked(problem, &source(test.input), answer)
    });
    cases.flatten_ok().collect()
}

/// The case in `source`, or each of them if it has the exam's form. A case that is illegal, or whose
/// answer is wrong, would reject a right program.
fn checked(problem: &dyn Problem, source: &Source, answer: Option<Source>) -> Result<Vec<Case>> {
    let case = |name, input| Case { origin: Origin::Given(name), input };
    let (right, cases) = match as_exam(problem, &source.text) {
        Some(inputs) => (1..)
            .zip(inputs)
            .map(|(number, input)| {
                let answer = format!("#{number} {}", input.answer());
                (answer, case(format!("{} #{number}", source.name), input))
            })
            .unzip(),
        None => {
            let input = source.case(problem).map_err(|invalid| anyhow!(source.blame(&invalid)))?;
            (input.answer(), vec![case(source.name.clone(), input)])
        }
    };
    answer.iter().try_for_each(|answer| check(source, &right, answer))?;
    Ok(cases)
}

/// The cases of a text that is a count on a line of its own, and then just that many.
pub fn as_exam(problem: &dyn Problem, text: &str) -> Option<Vec<Input>> {
    let (count, mut rest) = text.trim_start().split_once('\n')?;
    let count = count.trim().parse().ok().filter(|_| problem.validate(text).is_err())?;
    let next = |_: usize| {
        let parsed = problem.parse(rest).ok()?;
        rest = parsed.leftover.map_or("", |leftover| &rest[leftover.span.start..]);
        Some(parsed.input)
    };
    (0..count).map(next).collect::<Option<_>>().filter(|_| count > 0 && rest.is_empty())
}

fn check(source: &Source, right: &str, stated: &Source) -> Result<()> {
    let Some(difference) = Difference::between(right, &stated.text) else { return Ok(()) };
    // `a.out` is also what GCC calls a program.
    if stated.text.contains('\0') {
        output::warning(text!(
            "{file} is not text, so it was not taken as an answer",
            "{file} 파일은 텍스트가 아니어서 정답으로 쓰지 않았습니다",
            file = stated.name
        ));
        return Ok(());
    }
    let quote = |line: &str| match line {
        "" => text!("nothing", "없음"),
        _ => Text::of(format_args!("{:?}", line.chars().take(40).collect::<String>())),
    };
    bail!(text!(
        "line {number} of {file} says {stated}, but the answer to {name} has {right} there",
        "{file} 파일의 {number}번째 줄이 {name} 입력의 정답과 다릅니다 (파일: {stated}, 정답: {right})",
        number = difference.actual.number,
        file = stated.name,
        stated = quote(difference.actual.text),
        name = source.name,
        right = quote(difference.expected.text)
    ))
}
