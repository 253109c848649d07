//! The files that a new lab adds to a checkout, and those that it edits.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use bilingual::text;
use grid_bundle::checkout::SOLVERS;
use grid_bundle::scaffold::{self, Files, fill};
use itertools::Itertools;
use lab_catalog::Solver;
use toml_edit::{DocumentMut, Item, Table};

use crate::files;

macro_rules! templates {
    ($($path:literal),+) => {
        [$(($path, include_str!(concat!("../templates/", $path, ".in")))),+]
    };
}

const LAB: [(&str, &str); 8] = templates![
    "src/lib.rs",
    "src/case.rs",
    "src/shapes.rs",
    "src/state.rs",
    "src/model.rs",
    "src/phases.rs",
    "src/picture.rs",
    "tests/lab.rs"
];

/// What a solver's manifest gains.
const MANIFEST: &str = include_str!("../templates/Cargo.toml.in");

/// A lab's fixtures must reach every limit.
const LARGEST: [(&str, &str); 2] =
    [("largest.in", "3 5\n9 9 9\n9 9 9\n9 9 9\n"), ("largest.out", "36\n")];

/// The titles of the problem that the templates hold.
const STARTER: [&str; 2] = ["Drying Puddles", "마르는 웅덩이"];

const README: &str = "README.md";
const CATALOG: &str = "crates/lab-catalog/Cargo.toml";

/// For a crate that has only a solver. Its `main.rs`, README and fixtures stay as they are.
pub fn for_solver(root: &Path, name: &str) -> Result<(Files, Files)> {
    ensure!(
        !read(root, CATALOG)?.contains(&format!("\"../solvers/{name}\"")),
        text!(
            "{name} already has a lab; nothing was changed",
            "{name}에는 이미 랩이 있습니다. 아무것도 바꾸지 않았습니다"
        )
    );
    let new = lab(name);
    for (path, _) in &new {
        ensure!(
            root.join(path).symlink_metadata().is_err(),
            text!(
                "{path} already exists; nothing was changed",
                "{path} 파일이 이미 있습니다. 아무것도 바꾸지 않았습니다"
            )
        );
    }
    let path = format!("{SOLVERS}/{name}/Cargo.toml");
    let manifest = with_lab(&read(root, &path)?).with_context(|| path.clone())?;
    Ok((new, vec![(path, manifest), catalog(root, name)?, readme(root, name)?]))
}

/// For a crate that does not exist yet.
pub fn with_solver(root: &Path, name: &str) -> Result<(Files, Files)> {
    let mut new = scaffold::solver(root, name)?;
    for (_, manifest) in new.iter_mut().filter(|(path, _)| path.ends_with("Cargo.toml")) {
        *manifest = with_lab(manifest)?;
    }
    new.extend(lab(name));
    new.extend(LARGEST.map(|(file, text)| (format!("fixtures/{name}/{file}"), text.into())));
    Ok((new, vec![catalog(root, name)?, readme(root, name)?]))
}

fn lab(name: &str) -> Files {
    let solver = lab_catalog::SOLVERS.iter().find(|solver| solver.name == name);
    let [english, korean] = solver.map_or(STARTER, Solver::titles);
    let titled = |text: &str| {
        let titles = format!("{english:?}, {korean:?}");
        fill(text, name).replace("{{title}}", english).replace("{{titles}}", &titles)
    };
    LAB.map(|(file, text)| (format!("{SOLVERS}/{name}/{file}"), titled(text))).into()
}

fn with_lab(manifest: &str) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    // A table keeps its place in the template unless it is given another.
    let at_the_end = |table: &Table| {
        let mut table = table.clone();
        table.set_position(Some(isize::MAX));
        table
    };
    for (key, addition) in MANIFEST.parse::<DocumentMut>()?.iter() {
        let addition = match addition {
            Item::ArrayOfTables(new) => Item::ArrayOfTables(new.iter().map(at_the_end).collect()),
            new => Item::Table(at_the_end(new.as_table().expect("the template has only tables"))),
        };
        match (manifest.get_mut(key), addition) {
            (Some(Item::Table(old)), Item::Table(new)) => old.extend(new),
            (Some(Item::ArrayOfTables(old)), Item::ArrayOfTables(new)) => old.extend(new),
            (_, addition) => manifest[key] = addition,
        }
    }
    Ok(manifest.to_string())
}

fn catalog(root: &Path, name: &str) -> Result<(String, String)> {
    let mut manifest: DocumentMut = read(root, CATALOG)?.parse().context(CATALOG)?;
    let source: toml_edit::Value =
        format!(r#"{{ path = "../solvers/{name}", features = ["lab"] }}"#).parse()?;
    manifest["dependencies"][name] = toml_edit::value(source);
    Ok((CATALOG.into(), manifest.to_string()))
}

/// Ticks the last column of the crate's row in the table of problems, or adds a row.
fn readme(root: &Path, name: &str) -> Result<(String, String)> {
    let mut lines = read(root, README)?.lines().map(String::from).collect_vec();
    let is_row = |line: &str, name: &str| {
        line.starts_with("| ") && line.contains(&format!("]({SOLVERS}/{name}"))
    };
    if let Some(row) = lines.iter_mut().find(|line| is_row(line, &format!("{name})"))) {
        *row = format!("{} | ✓ |", row.trim_end_matches([' ', '|', '✓']));
    } else if let Some(last) = lines.iter().rposition(|line| is_row(line, "")) {
        let row = "| [{{id}}]({{link}}) | [`{{name}}`](crates/solvers/{{name}}) | 마르는 웅덩이 | A starter problem | ✓ |";
        lines.insert(last + 1, fill(row, name));
    }
    Ok((README.into(), lines.join("\n") + "\n"))
}

fn read(root: &Path, path: &str) -> Result<String> {
    String::from_utf8(files::read(&root.join(path), files::SOURCE)?)
        .with_context(|| path.to_string())
}
