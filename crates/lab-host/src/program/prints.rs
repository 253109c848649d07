//! A copy of a program in which each line that prints can be switched on and off.

use itertools::Itertools;
use regex_lite::Regex;

use crate::{Extras, Language, Launch, Pool, Program, Result, Source};

/// Each costs a run or two.
const MOST_LINES: usize = 40;

/// A built copy whose prints are all off, but for those that its environment names.
pub struct Prints {
    /// The numbers of the lines that print.
    pub lines: Vec<usize>,
    launch: Launch,
}

impl Prints {
    /// `None` if there is no choice of lines, or if the copy does not build.
    pub fn build(source: &Source, pool: &Pool) -> Result<Option<Prints>> {
        let (text, lines) = with_switches(source);
        if !(2..=MOST_LINES).contains(&lines.len()) {
            return Ok(None);
        }
        let is_c = matches!(source.language, Language::C | Language::Cpp);
        let compiler_flags: &[&str] = if is_c { &["-O0", "-include", "stdlib.h"] } else { &[] };
        let extras = Extras { compiler_flags, ..Extras::default() };
        let program = Program::from_source(source.changed(&text), pool, extras)?;
        Ok(program.build.ok().map(|build| Prints { lines, launch: build.launch }))
    }

    /// Starts it with only these lines printing.
    pub fn with_only(&self, lines: &[usize]) -> Launch {
        self.launch.clone().env(lines.iter().map(|&line| (switch(line), "1")))
    }
}

fn switch(line: usize) -> String {
    format!("GRIDLAB_PRINT_{line}")
}

/// The text with a guard before each print, and the lines that have one.
fn with_switches(source: &Source) -> (String, Vec<usize>) {
    let (print, guard) = match source.language {
        Language::C | Language::Cpp => {
            (r"(std::)?((printf|puts|putchar)\s*\(|cout\s*<<)", r#"getenv("@") && "#)
        }
        Language::Java => (r"System\.out\.print", r#"if (System.getenv("@") == null) {} else "#),
        Language::Python | Language::Pypy => (
            r"((pprint\.)?p?print|(sys\.)?stdout\.write)\s*\(",
            r#"__import__("os").getenv("@") and "#,
        ),
        Language::Node => {
            (r"(console\.(log|table)|process\.stdout\.write)\s*\(", "process.env.@ && ")
        }
        Language::Rust => (r"print(ln)?!", r#"let _ = std::env::var_os("@").is_some() && () == "#),
    };
    let print = Regex::new(&format!(r"\b{print}")).expect("a valid pattern");
    let (mut text, mut lines, mut copied) = (String::new(), Vec::new(), 0);
    for start in print.find_iter(&source.code).map(|found| found.start()) {
        let before = &source.code[..start];
        if !before.ends_with('.') && !before.ends_with("def ") {
            let line = before.split('\n').count();
            text += &source.text[copied..start];
            text += &guard.replace('@', &switch(line));
            lines.push(line);
            copied = start;
        }
    }
    (text + &source.text[copied..], lines.into_iter().dedup().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_live_prints_get_a_switch() {
        let text = "// puts(a);\nfprintf(stderr, a); it.puts(a);\nif (a) std::cout << a;";
        let (changed, lines) = with_switches(&Source::new("a".into(), Language::Cpp, text));
        assert_eq!(changed, text.replace("std::", "getenv(\"GRIDLAB_PRINT_3\") && std::"));
        assert_eq!(lines, [3]);
    }
}
