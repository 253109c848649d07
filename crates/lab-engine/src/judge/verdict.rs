//! What one run of a program amounts to.

use itertools::Itertools;
use lab_kit::{Halt, Input, Outcome};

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
}

impl Attempt {
    pub(super) fn new(input: Input, execution: Execution) -> Attempt {
        let expected = input.answer();
        // These runtimes give up at a heap size of their own, which may be below the limit.
        let heap_is_full = || {
            let stderr = String::from_utf8_lossy(&execution.stderr);
            ["java.lang.OutOfMemoryError", "JavaScript heap out of memory"]
                .iter()
                .any(|it| stderr.contains(it))
        };
        let verdict = match execution.ending.excess {
            Some(Excess::Memory) => Verdict::Mle,
            Some(Excess::Output) => Verdict::Ole,
            Some(Excess::Time) => Verdict::Tle,
            _ if !execution.succeeded() && heap_is_full() => Verdict::Mle,
            _ if !execution.succeeded() => Verdict::Re,
            _ if same_answer(&execution.stdout, &expected) => Verdict::Ac,
            _ => Verdict::Wa,
        };
        Attempt { input, expected, execution, verdict }
    }

    /// Whether the output ends with the right answer on lines of its own, after other lines.
    pub fn only_prints_extra(&self) -> bool {
        let lines = self.execution.stdout.trim_ascii_end().rsplit(|&byte| byte == b'\n');
        let last = lines.take(self.expected.lines().count()).map(<[u8]>::trim_ascii);
        self.verdict == Verdict::Wa && last.eq(self.expected.lines().rev().map(str::as_bytes))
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

/// What a program was seen to do, in the terms that a model can predict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Prints(Vec<u8>),
    Crashes,
    /// Out of time, memory or room for output.
    RunsAway,
}

impl Behaviour {
    /// No answer has this many bytes, so the rest need not be kept.
    const LONGEST: usize = 100;

    fn printing(output: &[u8]) -> Behaviour {
        let spaced = Itertools::intersperse(tokens(output), b" ").flatten();
        Behaviour::Prints(spaced.take(Self::LONGEST).copied().collect())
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

fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
