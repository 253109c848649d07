//! The tests that every problem gets. Public only so that [`suite!`](crate::suite!) can reach it.

mod bad_input;
mod fixtures;
mod lab;
mod solver;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::Problem;

/// The whole of a solver's `tests/fixtures.rs`: give it the lab and the pattern of its fixtures.
#[macro_export]
macro_rules! suite {
    ($problem:path, $fixtures:tt) => {
        fn suite() -> $crate::suite::Suite {
            $crate::suite::Suite {
                problem: $problem,
                solver: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))).as_ref(),
                crate_folder: env!("CARGO_MANIFEST_DIR").as_ref(),
            }
        }

        #[rstest::rstest]
        fn fixture(
            #[base_dir = "../../../fixtures"]
            #[files($fixtures)]
            input: std::path::PathBuf,
        ) {
            suite().answers_the_case_in(&input);
        }

        $crate::suite! {
            @claims
            fixtures_added_since_the_build_pass_too
            cases_in_the_extra_folder_pass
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
    (@claims $($claim:ident)+) => {
        $(#[test]
        fn $claim() {
            suite().$claim();
        })+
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
        let output = child.wait_with_output().expect("the solver ends");
        let text = |bytes| String::from_utf8(bytes).expect("the solver prints UTF-8");
        Reply {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}
