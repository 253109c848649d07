//! The sanitizer build of a C or C++ program, which names the line of a bad access.

use std::time::Duration;

use lab_engine::Execution;
use regex_lite::Regex;
use user_files::text;

use crate::Limits;

/// The checks make a program several times slower and larger.
pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(3), memory_bytes: 4 << 30, output_bytes: 1 << 20 };

pub(crate) const FLAGS: &str =
    "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
pub(crate) const ENVIRONMENT: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// Where and why the sanitizer build stopped.
#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    /// In the user's file, from 1.
    pub line: usize,
    /// Which check stopped it.
    pub check: Check,
    /// What that check said, already escaped.
    pub message: String,
}

/// What a sanitizer build checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Undefined behaviour, such as an overflow or an index past an array's end.
    Behaviour,
    /// The standard library's assertions on its containers.
    Container,
    /// Reads and writes of memory that is not the program's.
    Address,
}

/// What a run of the sanitizer build reported, if it names a line of the user's file.
pub fn finding(run: &Execution) -> Option<Finding> {
    read_report(&text::escape(&run.stderr))
}

fn read_report(report: &str) -> Option<Finding> {
    let find = |pattern| {
        Regex::new(pattern).expect("a valid pattern").captures(report).map(|it| it[1].to_string())
    };
    let signs = [
        (Check::Behaviour, r"runtime error: (.*)"),
        (Check::Container, r"(Assertion '.*' failed)"),
        (Check::Address, r"ERROR: AddressSanitizer: ([\w-]+)"),
    ];
    let (check, message) =
        signs.into_iter().find_map(|(check, sign)| Some((check, find(sign)?)))?;
    // The first mention of the user's file is the fault itself, or the call that led to it.
    let line = find(r"\bMain\.c(?:pp)?:(\d+)")?.parse().ok()?;
    Some(Finding { line, check, message })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(
        "Main.c:7:3: runtime error: index -1 out of bounds\n",
        Check::Behaviour,
        "index -1 out of bounds"
    )]
    #[case(
        "vector:9: Assertion 'n < size()' failed.\nERROR: AddressSanitizer: ABRT\n#3 Main.cpp:7",
        Check::Container,
        "Assertion 'n < size()' failed"
    )]
    #[case(
        "ERROR: AddressSanitizer: heap-use-after-free on\n#0 Main.cpp:7\n#1 Main.cpp:20",
        Check::Address,
        "heap-use-after-free"
    )]
    fn a_report_gives_its_first_line_in_the_users_file(
        #[case] report: &str,
        #[case] check: Check,
        #[case] message: String,
    ) {
        assert_eq!(read_report(report), Some(Finding { line: 7, check, message }));
    }

    #[rstest]
    #[case::debugging_print("Main.cpp:7 got here")]
    #[case::no_line("ERROR: AddressSanitizer: SEGV on unknown address")]
    fn half_a_report_is_no_finding(#[case] report: &str) {
        assert_eq!(read_report(report), None);
    }
}
