//! Adding a solver crate to a checkout, whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bilingual::text;
use user_files::files;

use crate::checkout::{self, SOLVERS, number};
use crate::{Library, bundle};

/// Paths from the root of a checkout, each with its contents.
pub type Files = Vec<(String, String)>;

/// Every file of a new solver called `name`, after checking that the name is good and free.
pub fn solver(root: &Path, name: &str) -> Result<Files> {
    check_form(name)?;
    check_free(root, name)?;
    let main = fill(include_str!("../templates/main.rs.in"), name);
    let code = [
        ("submission.rs", bundle(&main, &Library::in_checkout(root)?)?),
        ("src/main.rs", main),
        ("tests/fixtures.rs", fill(include_str!("../templates/fixtures.rs.in"), name)),
        ("README.md", fill(include_str!("../templates/README.md.in"), name)),
        ("Cargo.toml", fill(include_str!("../templates/Cargo.toml.in"), name)),
    ];
    let cases = [("on-paper.in", "2 1\n9 0\n0 3\n"), ("on-paper.out", "10\n")];
    let cases = cases.map(|(file, text)| (format!("fixtures/{name}/{file}"), text.into()));
    Ok(code
        .map(|(file, text)| (format!("{SOLVERS}/{name}/{file}"), text))
        .into_iter()
        .chain(cases)
        .collect())
}

/// A template with the crate's `{{name}}`, `{{lib}}`, `{{id}}` and `{{link}}` filled in.
pub fn fill(template: &str, name: &str) -> String {
    let page = number(name).map_or("problemset".into(), |number| format!("problem/{number}"));
    template
        .replace("{{link}}", &format!("https://www.acmicpc.net/{page}"))
        .replace("{{name}}", name)
        .replace("{{lib}}", &name.replace('-', "_"))
        .replace("{{id}}", number(name).unwrap_or(name))
}

/// Writes the `new` files, none of which may exist, and replaces the `edited` ones. After a failure
/// the checkout is as it was.
pub fn write(root: &Path, new: &Files, edited: &Files) -> Result<()> {
    let mut undo = Undo::default();
    let written = try_write(root, new, edited, &mut undo);
    if written.is_err() {
        undo.run();
    }
    written
}

fn try_write(root: &Path, new: &Files, edited: &Files, undo: &mut Undo) -> Result<()> {
    for (path, text) in new {
        let path = root.join(path);
        let folder = path.parent().expect("inside the checkout");
        let missing: Vec<_> = folder.ancestors().take_while(|it| !it.exists()).collect();
        undo.folders.extend(missing.into_iter().rev().map(PathBuf::from));
        fs::create_dir_all(folder).with_context(|| {
            text!(
                "cannot create {folder}",
                "{folder} 폴더를 만들 수 없습니다",
                folder = user_files::text::path(folder)
            )
        })?;
        files::create(&path, |out| out.write_all(text.as_bytes()))?;
        undo.files.push((path, None));
    }
    for (path, text) in edited {
        let path = root.join(path);
        let old = files::read(&path, files::SOURCE)?;
        files::replace(&path, |out| out.write_all(text.as_bytes()))?;
        undo.files.push((path, Some(old)));
    }
    Ok(())
}

#[derive(Default)]
struct Undo {
    /// Each file written, with what it held before.
    files: Vec<(PathBuf, Option<Vec<u8>>)>,
    /// Each folder made, outer ones first.
    folders: Vec<PathBuf>,
}

impl Undo {
    fn run(self) {
        for (path, old) in self.files {
            match old {
                Some(old) => drop(files::replace(&path, |out| out.write_all(&old))),
                None => drop(fs::remove_file(path)),
            }
        }
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn check_form(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.split('-').all(is_word)
            && name.len() <= 40,
        text!(
            "{name:?} is not a solver's name. Use lower-case words and the problem's number, joined by \
             hyphens and at most 40 characters, as in maze-2178",
            "{name:?}: 풀이 이름으로 쓸 수 없습니다. maze-2178처럼 영어 소문자 단어와 문제 번호를 하이픈으로 \
             이어 40자 이내로 적으세요"
        )
    );
    Ok(())
}

fn check_free(root: &Path, name: &str) -> Result<()> {
    for folder in [format!("{SOLVERS}/{name}"), format!("fixtures/{name}")] {
        ensure!(
            root.join(&folder).symlink_metadata().is_err(),
            text!(
                "{folder} already exists; nothing was changed",
                "{folder} 폴더가 이미 있습니다. 아무것도 바꾸지 않았습니다"
            )
        );
    }
    let is_rival = |other: &String| number(name).is_some() && number(other) == number(name);
    if let Some(rival) = checkout::solvers(root)?.into_iter().find(is_rival) {
        bail!(text!(
            "{rival} already solves that problem; nothing was changed",
            "그 문제의 풀이는 이미 {rival}에 있습니다. 아무것도 바꾸지 않았습니다"
        ));
    }
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default().replace('_', "-");
    ensure!(
        !is_reserved(name) && !lock.contains(&format!("name = \"{name}\"")),
        text!(
            "Rust, Windows or another crate already uses the name {name}. Add the problem's number, as in {name}-2178",
            "{name}: Rust, Windows 또는 다른 크레이트가 이미 쓰는 이름입니다. {name}-2178처럼 문제 번호를 붙이세요"
        )
    );
    Ok(())
}

fn is_reserved(name: &str) -> bool {
    const TAKEN: &str = "alloc build core deps examples fixtures gen incremental lab proc-macro solver std test \
        aux con nul prn";
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    is_port
        || TAKEN.split(' ').any(|it| it == name)
        || syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_err()
}
