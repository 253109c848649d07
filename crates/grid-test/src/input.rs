//! Claims about how a solver that uses grid-core's `Scanner` treats its input. They start from its
//! fixtures.

use std::ops::Range;

use crate::Solver;
use crate::process::{Ending, Reply};

/// How many words of a fixture are spoiled, in turn.
const VICTIMS: usize = 12;

impl Solver {
    /// Panics unless `input` gets exit status 1, no answer, and `error: {message}` as the one line
    /// on standard error.
    #[track_caller]
    pub fn refuses(&self, input: &str, message: &str) {
        let stderr = format!("error: {message}\n");
        assert_eq!(
            self.run(input),
            Reply { ending: Ending::Status(1), stdout: String::new(), stderr }
        );
    }

    /// Panics unless CRLF, a byte order mark, tabs, blank lines and the like change nothing.
    #[track_caller]
    pub fn reads_every_spelling(&self) {
        for clean in self.samples() {
            let answer = self.run(&clean);
            assert_eq!((&answer.ending, answer.stderr.as_str()), (&Ending::Status(0), ""));
            for text in [
                clean.replace('\n', "\r\n"),
                format!("\u{FEFF}{clean}"),
                clean.replace(' ', "\t"),
                clean.replace(' ', "\u{A0}"),
                clean.replace('\n', "\n\n"),
                clean.replace('\n', "  \n"),
                clean.trim_end().to_string(),
            ] {
                assert_eq!(self.run(&text), answer, "on {text:?}");
            }
        }
    }

    /// Panics unless a cut, garbled or far too large word gets exit status 1, no answer, and one
    /// line that names the place.
    #[track_caller]
    pub fn refuses_spoiled_input(&self) {
        for clean in self.samples() {
            for word in victims(&clean) {
                let (before, after) = (&clean[..word.start], &clean[word.end..]);
                let line = before.matches('\n').count() + 1;
                for junk in ["?", "1.5", "-99999999999", "4294967297"] {
                    let text = format!("{before}{junk}{after}");
                    assert_refusal(&self.run(&text), &format!("error: line {line}: "), &text);
                }
                assert_refusal(&self.run(before), "found the end of the input", before);
            }
        }
    }

    /// Panics unless the solver answers or refuses when a word is changed to a likely neighbour,
    /// which may break a guarantee: it must not panic or hang.
    #[track_caller]
    pub fn survives_changed_words(&self) {
        for clean in self.samples() {
            let words = words(&clean);
            for (turn, word) in victims(&clean).enumerate() {
                let other = &clean[words[(word.start + turn) % words.len()].clone()];
                let number: i64 = clean[word.clone()].parse().unwrap_or(0);
                for change in [other, "0", &(number - 1).to_string(), &(number + 1).to_string()] {
                    let text = format!("{}{change}{}", &clean[..word.start], &clean[word.end..]);
                    let reply = self.run(&text);
                    if reply.ending != Ending::Status(0) {
                        assert_refusal(&reply, "error: line ", &text);
                    }
                }
            }
        }
    }

    /// The shortest fixture, and one of middling length.
    fn samples(&self) -> [String; 2] {
        let inputs = self.fixture_inputs();
        [inputs[0].clone(), inputs[inputs.len() / 2].clone()]
    }
}

fn words(text: &str) -> Vec<Range<usize>> {
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    text.split_whitespace().map(|word| start(word)..start(word) + word.len()).collect()
}

/// The first few words, which are mostly sizes; the last; and some spread between them.
fn victims(text: &str) -> impl Iterator<Item = Range<usize>> {
    let words = words(text);
    let (count, step) = (words.len(), words.len().div_ceil(VICTIMS));
    let is_victim = move |at: usize| at < 3 || (count - 1 - at).is_multiple_of(step);
    words.into_iter().enumerate().filter(move |&(at, _)| is_victim(at)).map(|(_, word)| word)
}

#[track_caller]
fn assert_refusal(reply: &Reply, saying: &str, input: &str) {
    let refused = reply.ending == Ending::Status(1) && reply.stdout.is_empty();
    let in_one_line = reply.stderr.lines().count() == 1 && reply.stderr.contains(saying);
    assert!(refused && in_one_line, "expected {saying:?}, got {reply:?} on {input:?}");
}
