//! The cases that Competitive Programming Helper keeps: one JSON file for each source file.

use std::path::Path;

use serde::Deserialize;

use crate::{files, text};

#[derive(Deserialize)]
pub struct Saved {
    /// The problem's address, or for one made by hand, the source file's path.
    #[serde(default)]
    pub url: String,
    pub tests: Vec<Test>,
}

/// Either is empty until the user fills it in.
#[derive(Deserialize)]
pub struct Test {
    pub input: String,
    #[serde(default)]
    pub output: String,
}

pub const FOLDER: &str = ".cph";

/// `None` if the file is not one of these.
pub fn read(path: &Path) -> anyhow::Result<Option<Saved>> {
    if path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("prob")) {
        return Ok(None);
    }
    Ok(serde_json::from_str(&text::decode(&files::read(path, files::CASE)?)).ok())
}
