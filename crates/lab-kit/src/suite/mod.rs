//! The tests that every problem gets. Public only so that [`suite!`](crate::suite!) can reach it.

mod bad_input;
mod fixtures;
mod korean;
mod lab;
mod solver;
mod sweep;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::Problem;

/// The tests that every lab gets, as the whole of a file in its crate's `tests/`.
///
/// `suite!(discs_17822::PROBLEM);` is the usual form. Given the pattern of the fixtures too, as in
/// `suite!(discs_17822::PROBLEM, "discs-17822/*.in");`, it also runs the solver on each fixture as
/// a named test, for which the crate needs rstest, and lets the lab be in English alone.
#[macro_export]
macro_rules! suite {
    (@claims $($claim:ident)+) => {
        $(#[test]
        fn $claim() {
            suite().$claim();
        })+
    };
    ($problem:path) => {
        $crate::suite!(@shared $problem);
        $crate::suite!(@claims everything_that_people_read_is_in_korean_too);
    };
    (@shared $problem:path) => {
        fn suite() -> $crate::suite::Suite {
            $crate::suite::Suite {
                problem: $problem,
                solver: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))).as_ref(),
                crate_folder: env!("CARGO_MANIFEST_DIR").as_ref(),
            }
        }

        $crate::suite! {
            @claims
            fixtures_and_cases_in_the_extra_folder_pass
            fixtures_reach_every_limit
            fixtures_tell_every_mistake_from_the_truth_and_each_other
            solver_agrees_with_the_model_from_tiny_to_largest
            solver_reads_every_spelling
            solver_answers_without_waiting_for_the_end_of_input
            solver_warns_of_extra_text
            solver_names_what_is_wrong_with_bad_input
            solver_survives_damage_and_agrees_on_whatever_stays_legal
            generated_cases_are_legal_and_repeatable
            generated_cases_expose_every_mistake_several_times
            every_pair_of_mistakes_plays_and_records
        }
    };
    ($problem:path, $fixtures:tt) => {
        $crate::suite!(@shared $problem);
        $crate::suite!(@claims fixtures_added_since_the_build_pass_too);

        #[rstest::rstest]
        fn fixture(
            #[base_dir = "../../../fixtures"]
            #[files($fixtures)]
            input: std::path::PathBuf,
        ) {
            suite().answers_the_case_in(&input);
        }
    };
}

/// One problem's lab and compiled solver.
pub struct Suite {
    pub problem: &'static dyn Problem,
    pub solver: &'static Path,
    pub crate_folder: &'static Path,
}

/// What the solver did with an input.
#[derive(Debug, PartialEq, Eq)]
struct Reply {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Reply {
    fn answer(stdout: String) -> Reply {
        Reply { status: Some(0), stdout, stderr: String::new() }
    }

    fn of(output: Output) -> Reply {
        let text = |bytes| String::from_utf8(bytes).expect("the solver prints UTF-8");
        // To a judge, a lone line feed is an answer of no lines.
        let stdout = if output.stdout == b"\n" { String::new() } else { text(output.stdout) };
        Reply { status: output.status.code(), stdout, stderr: text(output.stderr) }
    }
}

impl Suite {
    fn command(&self) -> Command {
        let mut command = Command::new(self.solver);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn solve(&self, input: impl AsRef<[u8]>) -> Reply {
        let mut child = self.command().spawn().expect("the solver starts");
        // A solver that rejects its input stops reading, which breaks the pipe.
        let _ = child.stdin.take().expect("piped").write_all(input.as_ref());
        Reply::of(child.wait_with_output().expect("the solver ends"))
    }
}
