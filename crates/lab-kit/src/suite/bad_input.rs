//! Claims about the solver on input that is not legal, or only just.

use std::env;

use itertools::Itertools;

use super::{Reply, Suite};
use crate::Dice;

/// Sets how many damaged inputs are tried, for a longer fuzzing run.
const FUZZ_CASES: &str = "GRID_FUZZ_CASES";

impl Suite {
    pub fn solver_names_what_is_wrong_with_bad_input(&self) {
        let input = self.problem.case(5, 40);
        let text = input.text();
        let fields = self.problem.parse(text).expect("a generated case is legal").fields;
        for field in fields.iter().unique_by(|field| field.name) {
            let (before, after) = (&text[..field.span.start], &text[field.span.end..]);
            let line = before.matches('\n').count() + 1;
            for word in [&(field.low - 1).to_string(), &(field.high + 1).to_string(), "x", "1.5"] {
                let text = format!("{before}{word}{after}");
                self.assert_refused(text.as_bytes(), &format!("error: line {line}: "));
                assert_eq!(self.problem.validate(&text).unwrap_err().line, line);
            }
            self.assert_refused(before.as_bytes(), "found the end of the input");
        }
        let utf16 =
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        self.assert_refused(&utf16, "UTF-16");
    }

    /// Tests build the solver with overflow checks on, so an overflow shows here as a panic.
    pub fn solver_survives_damage_and_agrees_on_whatever_stays_legal(&self) {
        let count = env::var(FUZZ_CASES).map_or(400, |count| count.parse().expect("a count"));
        for index in 0..count {
            let bytes = self.damaged(index);
            let text = String::from_utf8_lossy(&bytes);
            let reply = self.solve(&bytes);
            match self.problem.parse(&text) {
                Ok(parsed) => {
                    assert_eq!(
                        (reply.status, reply.stdout),
                        (Some(0), parsed.input.answer()),
                        "on {text:?}"
                    );
                }
                // A solver may answer when a guarantee that it does not rely on is broken.
                Err(_) if reply.status == Some(0) => {}
                Err(_) => assert_refusal(&reply, "error: line ", &text),
            }
        }
    }

    /// A legal case with a few numbers changed, most of them within range, or a few bytes.
    fn damaged(&self, index: u64) -> Vec<u8> {
        let input = self.problem.case(6, index);
        let fields = self.problem.parse(input.text()).expect("a generated case is legal").fields;
        let mut dice = Dice::new(7, index, 0);
        let mut bytes = input.text().as_bytes().to_vec();
        let victims = dice.shuffled(&fields).into_iter().take(dice.between(1..=4) as usize);
        // From the back, so that the spans of the others stay right.
        for field in victims.sorted_by_key(|field| field.span.start).rev() {
            let word = match dice.between(0..=9) {
                0 => (0..dice.between(0..=3)).map(|_| dice.between(0..=255) as u8).collect(),
                1 => dice.pick(&[-1, 0, 32_768, 65_537, 1 << 31, i64::MAX]).to_string().into(),
                2 | 3 => dice.pick(&[field.low, field.high]).to_string().into(),
                _ => dice.between(field.low..=field.high).to_string().into_bytes(),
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
