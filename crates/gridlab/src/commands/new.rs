use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::bundle::{Library, bundle};
use crate::{Status, checkout, files, output, text};

/// Add a solver crate to this checkout, with a small working problem to replace
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlab new snake-3190")]
pub struct Args {
    /// The crate's name: a word from the story, a hyphen and the problem's number
    name: String,
}

macro_rules! templates {
    ($($path:literal),+) => {
        [$(($path, include_str!(concat!("../../templates/", $path, ".in")))),+]
    };
}

const CRATE: [(&str, &str); 9] = templates![
    "src/main.rs",
    "src/lib.rs",
    "src/case.rs",
    "src/shapes.rs",
    "src/model.rs",
    "src/picture.rs",
    "tests/fixtures.rs",
    "Cargo.toml",
    "README.md"
];

const FIXTURES: [(&str, &str); 4] = [
    ("on-paper.in", "2 1\n9 0\n0 3\n"),
    ("on-paper.out", "10\n"),
    ("largest.in", "3 5\n9 9 9\n9 9 9\n9 9 9\n"),
    ("largest.out", "36\n"),
];

const MANIFEST: &str = "crates/gridlab/Cargo.toml";
const LIST: &str = "crates/gridlab/src/problems.rs";

impl Args {
    pub fn run(self) -> Result<Status> {
        let (root, name) = (checkout::root()?, self.name.as_str());
        let folders = [format!("crates/solvers/{name}"), format!("fixtures/{name}")];
        for folder in &folders {
            ensure!(
                root.join(folder).symlink_metadata().is_err(),
                "{folder} already exists; nothing was changed"
            );
        }
        check_name(name, &root)?;
        let read = |path| {
            fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))
        };
        let originals = [(MANIFEST, read(MANIFEST)?), (LIST, read(LIST)?)];
        let wired = [
            (MANIFEST, with_dependency(&originals[0].1, name)?),
            (LIST, with_entry(&originals[1].1, name)?),
        ];
        let new_files = self.files(&root, &folders)?;

        let rewrite = |texts: &[(&str, String)]| {
            texts.iter().try_for_each(|(path, text)| {
                files::replace(&root.join(path), |out| out.write_all(text.as_bytes()))
            })
        };
        if let Err(error) = new_files.iter().try_for_each(create).and_then(|()| rewrite(&wired)) {
            folders.iter().for_each(|folder| drop(fs::remove_dir_all(root.join(folder))));
            let _ = rewrite(&originals);
            return Err(error);
        }
        let [code, cases] = folders;
        output::print(format_args!(
            "Created {code} and {cases}, and added them to gridlab.\n\
             Check it with `cargo test -p {name}`, then follow \"Adding a problem\" in crates/README.md.\n"
        ))?;
        Ok(Status::Fine)
    }

    fn files(&self, root: &Path, [code, cases]: &[String; 2]) -> Result<Vec<(PathBuf, String)>> {
        let name = &self.name;
        let fill = |text: &str| {
            let page =
                number(name).map_or("problemset".into(), |number| format!("problem/{number}"));
            let text = text.replace("{{link}}", &format!("https://www.acmicpc.net/{page}"));
            let id = number(name).unwrap_or(name);
            text.replace("{{name}}", name)
                .replace("{{lib}}", &name.replace('-', "_"))
                .replace("{{id}}", id)
        };
        let mut files = CRATE.map(|(path, text)| (root.join(code).join(path), fill(text))).to_vec();
        files.push((
            root.join(code).join("submission.rs"),
            bundle(&files[0].1, &Library::in_checkout(root)?)?,
        ));
        files.extend(FIXTURES.map(|(path, text)| (root.join(cases).join(path), text.into())));
        Ok(files)
    }
}

fn create((path, contents): &(PathBuf, String)) -> Result<()> {
    let folder = path.parent().expect("inside the checkout");
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", text::path(folder)))?;
    files::create(path, |out| out.write_all(contents.as_bytes()))
}

fn number(name: &str) -> Option<&str> {
    name.rsplit_once('-')
        .map(|(_, number)| number)
        .filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
}

fn check_name(name: &str, root: &Path) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.split('-').all(is_word)
            && name.len() <= 40,
        "{name:?} is not a solver's name. Use lower-case words and the problem's number, joined by \
         hyphens and at most 40 characters, as in snake-3190"
    );
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default().replace('_', "-");
    let reserved =
        ["alloc", "build", "core", "deps", "examples", "gen", "incremental", "std", "test"]
            .contains(&name)
            || syn::parse_str::<syn::Ident>(&name.replace('-', "_")).is_err();
    ensure!(
        !reserved && !lock.contains(&format!("name = \"{name}\"")),
        "Rust or another crate already uses the name {name}; nothing was changed"
    );
    Ok(())
}

fn with_dependency(manifest: &str, name: &str) -> Result<String> {
    let mut manifest: toml_edit::DocumentMut =
        manifest.parse().with_context(|| format!("cannot parse {MANIFEST}"))?;
    let dependencies =
        manifest["dependencies"].as_table_mut().context("gridlab has no dependencies")?;
    if let Some((taken, _)) = dependencies
        .iter()
        .find(|(other, _)| number(name).is_some() && number(other) == number(name))
    {
        anyhow::bail!("{taken} already solves that problem; nothing was changed");
    }
    let source: toml_edit::Value =
        format!(r#"{{ path = "../solvers/{name}", features = ["lab"] }}"#).parse()?;
    dependencies.insert(name, toml_edit::value(source));
    Ok(manifest.to_string())
}

fn with_entry(list: &str, name: &str) -> Result<String> {
    let mut lines = list.lines().collect_vec();
    let last = lines.iter().rposition(|line| line.ends_with("::PROBLEM,"));
    let entry = format!("    {}::PROBLEM,", name.replace('-', "_"));
    lines.insert(
        last.with_context(|| format!("cannot find the list of problems in {LIST}"))? + 1,
        &entry,
    );
    Ok(lines.join("\n") + "\n")
}
