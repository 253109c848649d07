//! The sentences for what lab-host reports: its failures, its advice, and how a run ended.
//!
//! All but the errors are returned escaped.

mod build;
mod ending;
mod failure;

use bilingual::{Text, text};
pub use build::{advice, compile_error};
pub use ending::{cause, trouble};
pub use failure::failure;
use lab_host::Program;

/// Names a line that explains any failure at all, if the program has one.
pub fn likely_cause(program: &Program) -> Option<Text> {
    let source = program.source.as_ref()?;
    let number = source.local_file_line()?;
    Some(text!(
        "Likely cause: line {number} uses a local file, but the judge uses standard input and \
         output: {line}",
        "채점은 표준 입출력으로 하는데 {number}번째 줄에서 로컬 파일을 사용합니다. 이 줄이 원인일 \
         가능성이 높습니다: {line}",
        line = source.line(number)
    ))
}
