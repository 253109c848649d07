//! C's `void main`, whose exit status is whatever was left in a register.

use lab_engine::{Ending, Exit};
use regex_lite::Regex;

use super::{Language, Source};
use crate::platform;

impl Source {
    /// The line of its `void main` and the exit status, if nothing else in it can have ended a run
    /// in this way.
    pub fn void_main(&self, ending: Ending) -> Option<(usize, i32)> {
        let (Language::C, None, Exit::Code(status @ (..=-1 | 1..)), None) =
            (self.language, ending.excess, ending.exit, platform::crash(ending.exit))
        else {
            return None;
        };
        let pattern = |text| Regex::new(text).expect("a valid pattern");
        let main = pattern(r"\bvoid\s+main\s*\(").find(&self.code)?;
        let exits = pattern(
            r"\b(?:_?exit|_Exit|quick_exit|ExitProcess)\b\s*(?:\(\s*(-?\d+|EXIT_\w+)\s*\))?",
        );
        let may_give_it = |argument: &str| match argument {
            "EXIT_SUCCESS" => false,
            "EXIT_FAILURE" => status == 1,
            // Unix keeps only the low byte.
            _ => argument.parse().map_or(true, |chosen: i32| chosen as u8 == status as u8),
        };
        let is_chosen = exits
            .captures_iter(&self.code)
            .any(|call| call.get(1).is_none_or(|argument| may_give_it(argument.as_str())));
        let is_abort =
            cfg!(windows) && status == 3 && pattern(r"\b(abort|assert)\b").is_match(&self.code);
        let line = self.code[..main.start()].matches('\n').count() + 1;
        (!is_chosen && !is_abort).then_some((line, status))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("int n;\nvoid\nmain (void) {}", Exit::Code(4), Some(2))]
    #[case("void main() { if (n) exit(0); if (m) exit(EXIT_FAILURE); }", Exit::Code(4), Some(1))]
    #[case("void main() {}", Exit::Code(0), None)]
    #[case("void main() {}", Exit::Signal(11), None)]
    #[case("void main() { exit(4); }", Exit::Code(4), None)]
    #[case("void main() { exit(-1); }", Exit::Code(255), None)]
    #[case("void main() { exit(n + 1); }", Exit::Code(4), None)]
    #[case("// void main()\nint main() { return 4; }", Exit::Code(4), None)]
    fn it_is_blamed_only_for_a_status_that_nothing_else_gives(
        #[case] text: &str,
        #[case] exit: Exit,
        #[case] line: Option<usize>,
    ) {
        let blamed = Source::new("a.c".into(), Language::C, text)
            .void_main(Ending { exit, ..Ending::default() });
        assert_eq!(blamed.map(|(line, _)| line), line);
    }
}
