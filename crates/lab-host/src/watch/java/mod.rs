//! Java's tracer: a copy of the source with calls of `GridlabHooks` in it, and reflection.

mod calls;
mod names;
mod rewrite;

use lab_engine::follow::Unwatched;

use super::splice;
use crate::{Extras, Launch, Pool, Program, Result, Source};

pub(super) fn build(source: &Source, pool: &Pool) -> Result<Result<Launch, Unwatched>> {
    let Some(tree) = splice::parse(&source.text, tree_sitter_java::LANGUAGE) else {
        return Ok(Err(Unwatched::CannotRewrite));
    };
    let Some((text, variables)) = rewrite::rewrite(&source.text, tree.root_node()) else {
        return Ok(Err(Unwatched::CannotRewrite));
    };
    let files = [
        ("GridlabHooks.java", include_str!("GridlabHooks.java")),
        ("GridlabRecorder.java", include_str!("GridlabRecorder.java")),
        ("GridlabObjects.java", include_str!("GridlabObjects.java")),
        ("variables.jsonl", &variables),
    ];
    let extras = Extras {
        files: &files,
        // Strings that are joined by `invokedynamic` add to the start of every run.
        compiler_flags: &["-XDstringConcat=inline", files[0].0, files[1].0, files[2].0],
        // A watched run is over before the JVM's second compiler would pay off.
        runtime_flags: &["-XX:TieredStopAtLevel=1"],
        ..Extras::default()
    };
    Program::from_source(source.changed(&text), pool, extras).map(super::launch_of)
}
