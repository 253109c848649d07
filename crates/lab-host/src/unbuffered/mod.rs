//! A copy of a program that holds none of its output back, and so loses none in a crash.

use regex_lite::Regex;

use crate::{Extras, Language, Launch, Pool, Program, Result, Source};

impl Program {
    /// Builds that copy. `None` if it would not differ, or does not build.
    ///
    /// Node writes to a file at once, and Python does if `PYTHONUNBUFFERED` is set.
    pub fn unbuffered(&self, pool: &Pool) -> Result<Option<Launch>> {
        let Some(source) = &self.source else { return Ok(None) };
        let build = |source: Source, files: &[(&str, &str)]| {
            let names = Vec::from_iter(files.iter().map(|&(name, _)| name));
            let extras = Extras { files, compiler_flags: &names, ..Extras::default() };
            Ok(Program::from_source(source, pool, extras)?.build.ok().map(|build| build.launch))
        };
        match source.language {
            Language::C => build(source.clone(), &[("unbuffered.c", include_str!("unbuffered.c"))]),
            Language::Cpp => {
                build(source.clone(), &[("unbuffered.cpp", include_str!("unbuffered.cpp"))])
            }
            Language::Java => {
                let made =
                    r"\bnew\s+(?:java\.io\.)?((?:Buffered|Print)Writer|BufferedOutputStream)\b";
                let files = [("Unbuffered.java", include_str!("Unbuffered.java"))];
                let copy = replaced(source, made, "new gridlab.Unbuffered.Eager$1");
                copy.map_or(Ok(None), |copy| build(copy, &files))
            }
            Language::Rust => {
                let copy = replaced(source, r"\bBufWriter::new\(", "BufWriter::with_capacity(0, ");
                copy.map_or(Ok(None), |copy| build(copy, &[]))
            }
            Language::Python | Language::Pypy | Language::Node => Ok(None),
        }
    }
}

/// `None` if the pattern is not in the code.
fn replaced(source: &Source, pattern: &str, replacement: &str) -> Option<Source> {
    let pattern = Regex::new(pattern).expect("a valid pattern");
    let copy = || source.changed(&pattern.replace_all(&source.text, replacement));
    pattern.is_match(&source.code).then(copy)
}
