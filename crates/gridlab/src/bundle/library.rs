//! grid-core's side of a bundle: choosing what to keep.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::module::{Module, Part};
use super::tokens::Names;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../grid-core/src");

/// grid-core's source files, by module name.
pub struct Library(BTreeMap<String, String>);

impl Library {
    /// The grid-core that this binary was built with.
    pub fn built_in() -> Library {
        Library::of(BUILT_IN.files().map(|file| (file.path(), file.contents().to_vec())))
    }

    pub fn in_checkout(root: &Path) -> Result<Library> {
        let folder = root.join("crates/grid-core/src");
        let paths: Vec<_> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
        let files: Vec<_> =
            paths.iter().map(|path| fs::read(path).map(|it| (path.as_path(), it))).try_collect()?;
        Ok(Library::of(files.into_iter()))
    }

    fn of<'a>(files: impl Iterator<Item = (&'a Path, Vec<u8>)>) -> Library {
        let module = |(path, bytes): (&Path, Vec<u8>)| {
            let name = path.file_name()?.to_str()?.strip_suffix(".rs")?;
            Some((name.to_string(), String::from_utf8_lossy(&bytes).replace("\r\n", "\n")))
        };
        Library(files.filter_map(module).collect())
    }

    /// The text of `mod grid_core { … }` for a program that mentions `names`.
    ///
    /// It goes by names alone, so it errs toward keeping too much: an item or a method stays if
    /// kept code mentions its name, and a trait impl if every grid-core type in its header stays.
    pub(super) fn module_for(&self, mut names: Names) -> Result<String> {
        let parse = |(name, source)| {
            Module::parse(name, source).with_context(|| format!("in grid-core's {name}.rs"))
        };
        let modules: Vec<Module> = self
            .0
            .iter()
            .map(|(name, source)| parse((name.as_str(), source.as_str())))
            .try_collect()?;
        let parts = || modules.iter().flat_map(Module::parts);
        let items: Names = modules.iter().flat_map(Module::item_names).collect();
        let is_kept = |part: &Part, names: &Names| {
            part.name
                .iter()
                .chain(part.header.intersection(&items))
                .all(|name| names.contains(name))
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
