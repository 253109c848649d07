//! Python's tracer rewrites the program itself, as it starts: no other parser knows the version of
//! the language that the user's interpreter does.

use std::fs;

use lab_engine::follow::Unwatched;

use crate::{Chore, Extras, Launch, Pool, Program, Result, Source};

const FILES: [(&str, &str); 3] = [
    ("__main__.py", include_str!("start.py")),
    ("gridlab_recorder.py", include_str!("gridlab_recorder.py")),
    ("gridlab_rewriter.py", include_str!("gridlab_rewriter.py")),
];

pub(super) fn build(source: &Source, pool: &Pool) -> Result<Result<Launch, Unwatched>> {
    let folder = pool.new_folder()?;
    for (name, text) in FILES {
        let path = folder.join(name);
        fs::write(&path, text).map_err(Chore::Write(path).refused())?;
    }
    let extras = Extras { runtime_flags: &[&folder.to_string_lossy()], ..Extras::default() };
    Program::from_source(source.clone(), pool, extras).map(super::launch_of)
}
