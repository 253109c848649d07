//! Claims about the solver on input that is not legal, or only just.

use std::collections::HashSet;
use std::env;

use itertools::{Itertools, chain};

use super::sweep::{affordable, scattered};
use super::{Reply, Suite};
use crate::field::{Domain, Field};
use crate::{Dice, Input};

/// Sets how many damaged inputs are tried, for a longer fuzzing run.
const FUZZ_CASES: &str = "GRID_FUZZ_CASES";

impl Suite {
    pub fn solver_names_what_is_wrong_with_bad_input(&self) {
        let (mut tried, first) = (HashSet::new(), self.problem.case(5, 40));
        // One case may lack a field, when a list in it is empty.
        for input in chain([first.clone()], (41..48).map(|index| self.problem.case(5, index))) {
            for field in self.fields(&input).iter().filter(|field| tried.insert(field.name)) {
                self.refuses_bad_values_of(field, input.text());
            }
        }
        assert!(!tried.is_empty(), "the lab reads nothing from its cases");
        let text = first.text();
        let utf16 =
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        self.assert_refused(&utf16, "UTF-16");
    }

    /// Tests build the solver with overflow checks on, so an overflow shows here as a panic.
    pub fn solver_survives_damage_and_agrees_on_whatever_stays_legal(&self) {
        let asked = env::var(FUZZ_CASES).ok().map(|count| count.parse().expect("a count"));
        let trials = scattered(asked.unwrap_or(400)).map(|index| {
            let bytes = self.damaged(index);
            let parsed = self.problem.parse(&String::from_utf8_lossy(&bytes));
            (bytes, parsed.ok().map(|parsed| parsed.input))
        });
        let cost = |(bytes, legal): &(Vec<u8>, Option<Input>)| {
            legal.as_ref().map_or(bytes.len() as u64, Input::cost)
        };
        let (mut agreed, mut refused) = (0, 0);
        for (bytes, legal) in affordable(trials, asked.unwrap_or(64) as usize, cost) {
            let (reply, text) = (self.solve(&bytes), String::from_utf8_lossy(&bytes));
            match legal {
                Some(input) => {
                    let answer = (Some(0), input.answer());
                    assert_eq!((reply.status, reply.stdout), answer, "on {text:?}");
                    agreed += 1;
                }
                // A solver may answer when a guarantee that it does not rely on is broken.
                None if reply.status == Some(0) => {}
                None => {
                    assert_refusal(&reply, "error: line ", &text);
                    refused += 1;
                }
            }
        }
        assert!(
            agreed > 0 && refused > 0,
            "{agreed} damaged inputs stayed legal and {refused} were refused: raise {FUZZ_CASES}"
        );
    }

    fn refuses_bad_values_of(&self, field: &Field, text: &str) {
        let (before, after) = (&text[..field.span.start], &text[field.span.end..]);
        let line = before.matches('\n').count() + 1;
        let bad = match field.domain {
            Domain::Numbers { low, high } => {
                [(low - 1).to_string(), (high + 1).to_string(), "x".into(), "1.5".into()]
            }
            // Doubling makes a word unknown, and a row too long.
            _ => ["?", "\u{AC00}", "-1", &text[field.span.clone()].repeat(2)].map(String::from),
        };
        let is_in_row = after.starts_with(|next: char| !next.is_whitespace());
        let bad = bad.into_iter().filter(|word| field.domain.value(word).is_none());
        for word in chain(bad, is_in_row.then(String::new)) {
            let text = format!("{before}{word}{after}");
            self.assert_refused(text.as_bytes(), &format!("error: line {line}: "));
            assert_eq!(self.problem.validate(&text).unwrap_err().line, line);
        }
        self.assert_refused(before.as_bytes(), "found the end of the input");
    }

    pub(super) fn fields(&self, input: &Input) -> Vec<Field> {
        self.problem.parse(input.text()).expect("a generated case is legal").fields
    }

    /// A legal case with a few values changed, most of them within range, or a few bytes.
    pub(super) fn damaged(&self, index: u64) -> Vec<u8> {
        let input = self.problem.case(6, index);
        let fields = self.fields(&input);
        let mut dice = Dice::new(7, index, 0);
        let mut bytes = input.text().as_bytes().to_vec();
        let victims = dice.shuffled(&fields).into_iter().take(dice.between(1..=4) as usize);
        // From the back, so that the spans of the others stay right.
        for field in victims.sorted_by_key(|field| field.span.start).rev() {
            let (low, high) = field.domain.bounds();
            let word = match dice.between(0..=9) {
                0 => (0..dice.between(0..=3)).map(|_| dice.between(0..=255) as u8).collect(),
                1 => dice.pick(&[-1, 0, 32_768, 65_537, 1 << 31, i64::MAX]).to_string().into(),
                2 | 3 => field.domain.spell(dice.pick(&[low, high])).into(),
                _ => field.domain.spell(dice.between(low..=high)).into_bytes(),
            };
            bytes.splice(field.span.clone(), word);
        }
        bytes
    }

    fn assert_refused(&self, input: &[u8], saying: &str) {
        assert_refusal(&self.solve(input), saying, &String::from_utf8_lossy(input));
    }
}

fn assert_refusal(reply: &Reply, saying: &str, input: &str) {
    let refused = reply.status == Some(1) && reply.stdout.is_empty();
    let in_one_line = reply.stderr.lines().count() == 1 && reply.stderr.contains(saying);
    assert!(refused && in_one_line, "expected {saying:?}, got {reply:?} on {input:?}");
}
