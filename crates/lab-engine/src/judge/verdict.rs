//! What one run of a program amounts to.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;
use lab_kit::{Halt, Input, Outcome};

use super::profile::Profile;
use crate::{Excess, Execution};

/// What the online judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Accepted.
    Ac,
    /// A wrong answer.
    Wa,
    /// Past the time limit.
    Tle,
    /// Past the memory limit.
    Mle,
    /// Past the output limit.
    Ole,
    /// A runtime error.
    Re,
    /// A compile error. No run has this verdict.
    Ce,
}

impl Verdict {
    /// What a run amounts to, where the right answer is `expected`.
    pub fn of(execution: &Execution, expected: &str) -> Verdict {
        // These runtimes give up at a heap size of their own, which may be below the limit.
        let heap_is_full = || {
            let stderr = String::from_utf8_lossy(&execution.stderr);
            ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"]
                .iter()
                .any(|it| stderr.contains(it))
        };
        match execution.ending.excess {
            Some(Excess::Memory) => Verdict::Mle,
            Some(Excess::Output) => Verdict::Ole,
            Some(Excess::Time) => Verdict::Tle,
            _ if !execution.succeeded() && heap_is_full() => Verdict::Mle,
            _ if !execution.succeeded() => Verdict::Re,
            _ if same_answer(&execution.stdout, expected) => Verdict::Ac,
            _ => Verdict::Wa,
        }
    }
}

/// One run on one input.
#[derive(Clone)]
pub struct Attempt {
    /// The input.
    pub input: Input,
    /// The right answer.
    pub expected: String,
    /// What the program did.
    pub execution: Execution,
    /// What that amounts to.
    pub verdict: Verdict,
    only_prints_extra: bool,
}

impl Attempt {
    pub(super) fn new(input: Input, execution: Execution, profile: Profile) -> Attempt {
        let expected = input.answer();
        let verdict = Verdict::of(&execution, &expected);
        let only_prints_extra =
            verdict == Verdict::Wa && has_prints_before(&execution.stdout, &expected, profile);
        Attempt { input, expected, execution, verdict, only_prints_extra }
    }

    /// Whether the output ends with the right answer on lines of its own, after lines that are no
    /// part of an answer.
    pub fn only_prints_extra(&self) -> bool {
        self.only_prints_extra
    }

    /// Whether it ended by itself, well or badly, and was not stopped at a limit.
    pub fn ended(&self) -> bool {
        self.behaviour() != Behaviour::RunsAway
    }

    /// Whether it ran out of time or room while writing a great deal to standard error.
    pub fn drowns_in_prints(&self) -> bool {
        matches!(self.verdict, Verdict::Tle | Verdict::Ole)
            && self.execution.stderr.len() > 64 << 10
    }

    /// Whether `other` fails in the same way, so that it may stand in for this. A case that the
    /// statement leaves open never stands in for one that it settles.
    pub(super) fn fails_like(&self, other: &Attempt) -> bool {
        (self.verdict, self.only_prints_extra()) == (other.verdict, other.only_prints_extra())
            && self.allows(&other.input)
    }

    pub(super) fn allows(&self, other: &Input) -> bool {
        other.open_question().is_none() || self.input.open_question().is_some()
    }

    pub(super) fn behaviour(&self) -> Behaviour {
        match self.verdict {
            Verdict::Ac | Verdict::Wa => Behaviour::printing(&self.execution.stdout),
            Verdict::Re => Behaviour::Crashes,
            _ => Behaviour::RunsAway,
        }
    }
}

fn has_prints_before(output: &[u8], answer: &str, profile: Profile) -> bool {
    let (output, answer) = (lines(output).collect_vec(), lines(answer.as_bytes()).collect_vec());
    let Some(before) = output.strip_suffix(&answer[..]).filter(|_| !answer.is_empty()) else {
        return false;
    };
    // Where answers vary in length, a line too many may be the rules played wrongly.
    let is_foreign = |line: &&[u8]| {
        answer.iter().all(|right| tokens(right).count() != tokens(line).count()) && !line.is_empty()
    };
    !profile.answers_vary_in_length || before.iter().any(is_foreign)
}

/// What a program was seen to do, in the terms that a model can predict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Behaviour {
    /// Words with this hash.
    Prints(u64),
    Crashes,
    /// Out of time, memory or room for output.
    RunsAway,
}

impl Behaviour {
    fn printing(output: &[u8]) -> Behaviour {
        let mut hasher = DefaultHasher::new();
        tokens(output).for_each(|token| token.hash(&mut hasher));
        Behaviour::Prints(hasher.finish())
    }

    /// `None` where the model cannot tell.
    pub fn predicted_by(outcome: &Outcome) -> Option<Behaviour> {
        match outcome {
            Outcome::Answer(answer) => Some(Behaviour::printing(answer.as_bytes())),
            Outcome::Halted(Halt::Crash) => Some(Behaviour::Crashes),
            Outcome::Halted(Halt::Endless) => Some(Behaviour::RunsAway),
            Outcome::Halted(Halt::Unknown) => None,
        }
    }
}

/// Whether two outputs are the same to a judge, which ignores how they are spaced.
pub fn same_answer(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    tokens(one.as_ref()).eq(tokens(other.as_ref()))
}

/// Each trimmed, and without the blank ones at the end.
fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii)
}

fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
