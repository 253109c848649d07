//! Inside each lab of the workspace, files depend one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rstest::rstest;

/// Each module, with the names that it takes from the crate's root.
type Uses = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_lab_has_a_cycle_among_its_files() {
    let solvers = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../solvers"));
    let labs = solvers.iter().map(|it| it.join("src")).filter(|src| src.join("lib.rs").is_file());
    let labs = labs.collect_vec();
    assert!(!labs.is_empty(), "no lab was found");
    for lab in labs {
        let modules = entries(&lab).into_iter().filter(|path| !path.ends_with("main.rs"));
        let mut uses = Uses::new();
        for path in modules {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            uses.entry(name).or_default().extend(used_by(&source(&path)));
        }
        let stuck = in_cycles(uses);
        assert!(stuck.is_empty(), "in {}, these use each other: {stuck:?}", lab.display());
    }
}

#[rstest]
#[case::one_way("use crate::picture;", "use crate::state::Room;", 0)]
#[case::both_ways("use crate::picture;", "use crate::model::{self, Room};", 2)]
#[case::in_a_group("use crate::{state::{a, b}, picture};", "use super::{\n    model,\n};", 2)]
#[case::in_a_path("use crate::picture::start;", "fn f() { crate::model::total() }", 2)]
#[case::not_in_a_comment("use crate::picture;", "/// See [`crate::model`].", 0)]
#[case::not_an_item_of_that_name("use crate::picture;", "use crate::{state::{a, model}};", 0)]
fn a_cycle_is_found(#[case] model: &str, #[case] picture: &str, #[case] modules: usize) {
    let sources = [("model", model), ("picture", picture), ("state", "")];
    let uses = sources.map(|(name, source)| (name.to_owned(), used_by(source)));
    assert_eq!(in_cycles(uses.into()).len(), modules);
}

/// What is left once the modules at either end of every chain are taken away.
fn in_cycles(mut uses: Uses) -> Vec<String> {
    loop {
        let leads = |from: &String, to: &String| from != to && uses[from].contains(to);
        let is_end = |&name: &&String| {
            !uses.keys().any(|other| leads(name, other))
                || !uses.keys().any(|other| leads(other, name))
        };
        let Some(end) = uses.keys().find(is_end).cloned() else {
            return uses.into_keys().collect();
        };
        uses.remove(&end);
    }
}

/// The first name of each path that starts with `crate::` or `super::`.
fn used_by(source: &str) -> BTreeSet<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let paths = ["crate::", "super::"].into_iter().flat_map(|root| code.split(root).skip(1));
    let first_name = |path: &str| {
        path.trim_start().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()
    };
    paths.flat_map(branches).map(first_name).collect()
}

/// Where each branch of the `{…}` group that starts `path` begins; without a group, just `path`.
fn branches(path: &str) -> Vec<&str> {
    let (mut branches, mut depth) = (vec![path], 0);
    for (at, letter) in path.char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        match (depth, letter) {
            (..=0, _) => break,
            (1, '{' | ',') => branches.push(&path[at + 1..]),
            _ => {}
        }
    }
    branches
}

/// The text of a module's file, or of all the files in its folder.
fn source(path: &Path) -> String {
    if path.is_dir() {
        entries(path).iter().map(|path| source(path)).join("\n")
    } else if path.extension().is_some_and(|it| it == "rs") {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}
