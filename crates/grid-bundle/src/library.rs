//! grid-core's side of a bundle: choosing what to keep.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, File, include_dir};
use itertools::Itertools;

use super::module::{Module, Part};
use super::tokens::Names;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../grid-core/src");

/// grid-core's source files, by module name.
pub struct Library(BTreeMap<String, String>);

impl Library {
    /// The grid-core that this binary was built with.
    pub fn built_in() -> Library {
        let module = |file: &File| {
            Some((module_name(file.path())?, file.contents_utf8()?.replace("\r\n", "\n")))
        };
        Library(BUILT_IN.files().filter_map(module).collect())
    }

    /// The grid-core on disk, in the checkout at `root`.
    pub fn in_checkout(root: &Path) -> Result<Library> {
        let mut modules = BTreeMap::new();
        for entry in fs::read_dir(root.join("crates/grid-core/src"))? {
            let path = entry?.path();
            if let Some(name) = module_name(&path) {
                modules.insert(name, crate::read_source(&path)?.replace("\r\n", "\n"));
            }
        }
        Ok(Library(modules))
    }

    /// The text of `mod grid_core { … }` for a program that mentions `names`.
    ///
    /// It goes by names alone, so it errs toward keeping too much: an item stays if kept code
    /// mentions its name, a method if kept code calls one of that name with as many arguments,
    /// and a trait impl if every grid-core type in its header stays.
    pub(super) fn module_for(&self, mut names: Names) -> Result<String> {
        let parse = |(name, source)| {
            Module::parse(name, source).with_context(|| format!("grid-core/src/{name}.rs"))
        };
        let modules: Vec<Module> = self
            .0
            .iter()
            .map(|(name, source)| parse((name.as_str(), source.as_str())))
            .try_collect()?;
        let parts = || modules.iter().flat_map(Module::parts);
        let items: Names = modules.iter().flat_map(Module::item_names).collect();
        let is_kept = |part: &Part, names: &Names| {
            (part.names.is_empty() || part.names.iter().any(|name| names.contains(name)))
                && part.header.intersection(&items).all(|name| names.contains(name))
        };
        loop {
            let known = names.len();
            let kept = parts().filter(|part| is_kept(part, &names)).collect_vec();
            names.extend(kept.into_iter().flat_map(|part| part.mentions.clone()));
            if names.len() == known {
                break;
            }
        }

        let (roots, inner): (Vec<_>, Vec<_>) =
            modules.iter().partition(|module| module.name == "lib");
        let mut sections = roots.iter().map(|root| root.imports(&names)).collect_vec();
        for module in inner {
            if let Some(body) = module.body(|part| is_kept(part, &names)) {
                sections.push(format!(
                    "mod {} {{\n{}}}\n",
                    module.name,
                    textwrap::indent(&body, "    ")
                ));
            }
        }
        Ok(format!(
            "/// The part of grid-core that the code above uses.\n\
             #[allow(dead_code, unused_imports)] // Items are picked by name, so a few may be spare.\n\
             mod grid_core {{\n{}}}\n",
            textwrap::indent(&sections.join("\n"), "    ")
        ))
    }
}

fn module_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.strip_suffix(".rs")?.to_string())
}
