//! The workspace on disk, for the commands that write to it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use bilingual::{phrase, text};
use itertools::Itertools;

/// Where the solver crates are, from the root.
pub const SOLVERS: &str = "crates/solvers";

/// The checkout that the current folder is in.
pub fn root() -> Result<PathBuf> {
    let here = env::current_dir()
        .context(phrase!("cannot find the current folder", "현재 폴더를 찾을 수 없습니다"))?;
    let root = here
        .ancestors()
        .find(|it| ["crates/grid-core", SOLVERS].iter().all(|part| it.join(part).is_dir()));
    let outside = phrase!(
        "this works only inside a checkout of the workspace",
        "이 명령은 워크스페이스 폴더 안에서만 쓸 수 있습니다"
    );
    Ok(root.context(outside)?.to_path_buf())
}

/// The names of the solver crates, sorted.
pub fn solvers(root: &Path) -> Result<Vec<String>> {
    let folders: Vec<_> = fs::read_dir(root.join(SOLVERS))?.try_collect()?;
    let crates = folders.iter().filter(|entry| entry.path().join("src/main.rs").is_file());
    Ok(crates.filter_map(|entry| entry.file_name().into_string().ok()).sorted().collect())
}

/// The solver crate with this name or problem number.
pub fn find(root: &Path, wanted: &str) -> Result<String> {
    let is_it = |name: &String| name == wanted || number(name) == Some(wanted);
    solvers(root)?.into_iter().find(is_it).with_context(|| {
        text!("there is no solver {wanted:?} in {SOLVERS}; give a crate's name, its problem's number, or a FILE.rs", "{SOLVERS}에 {wanted:?} 풀이가 없습니다. 크레이트 이름, 문제 번호, FILE.rs 중 하나를 적으세요")
    })
}

/// The problem's number that ends a crate's name.
pub fn number(name: &str) -> Option<&str> {
    let (_, number) = name.rsplit_once('-')?;
    number.bytes().all(|byte| byte.is_ascii_digit()).then_some(number)
}
