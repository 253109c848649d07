//! Derives the lists in `lib.rs`: the labs from this crate's manifest, and the solvers from their
//! folders.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for path in ["Cargo.toml", "../solvers"] {
        println!("cargo::rerun-if-changed={path}");
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("labs.rs"), labs()?)?;
    fs::write(Path::new(&out).join("solvers.rs"), solvers()?)?;
    Ok(())
}

fn labs() -> Result<String, Box<dyn Error>> {
    let manifest: toml_edit::DocumentMut = fs::read_to_string("Cargo.toml")?.parse()?;
    let dependencies = manifest["dependencies"].as_table().ok_or("no [dependencies]")?;
    let mut list = String::new();
    for (name, _) in dependencies.iter().filter(|&(name, _)| name != "lab-kit") {
        write!(list, "{}::PROBLEM,", name.replace('-', "_"))?;
    }
    Ok(format!("&[{list}]"))
}

fn solvers() -> Result<String, Box<dyn Error>> {
    let mut list = Vec::new();
    for entry in fs::read_dir("../solvers")? {
        let entry = entry?;
        // A solver that is still being written must not stop gridlab from building.
        if let Ok(source) = fs::read_to_string(entry.path().join("src/main.rs")) {
            let name = entry.file_name().to_string_lossy().into_owned();
            let readme = fs::read_to_string(entry.path().join("README.md")).unwrap_or_default();
            let heading = readme.lines().next().unwrap_or_default();
            list.push(format!(
                "Solver {{ name: {name:?}, heading: {heading:?}, source: {source:?} }},"
            ));
        }
    }
    list.sort();
    Ok(format!("&[{}]", list.concat()))
}
