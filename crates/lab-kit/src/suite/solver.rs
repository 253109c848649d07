//! Claims about the solver on legal input.

use std::io::Write;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use itertools::chain;

use super::sweep::{affordable, scattered};
use super::{Reply, Suite};
use crate::Input;

impl Suite {
    pub fn solver_agrees_with_the_model_from_tiny_to_largest(&self) {
        let growing = scattered(384).map(|index| self.problem.case(1, index));
        let largest = (0..2).map(|seed| self.problem.largest(seed));
        let largest = affordable(largest, 1, |inputs| inputs.iter().map(Input::cost).sum());
        for input in chain(affordable(growing, 32, Input::cost), largest.flatten()) {
            assert_eq!(
                self.solve(input.text()),
                Reply::answer(input.answer()),
                "on\n{}",
                input.text()
            );
        }
    }

    pub fn solver_reads_every_spelling(&self) {
        let input = self.problem.case(2, 90);
        let clean = input.text();
        for text in [
            clean.replace('\n', "\r\n"),
            format!("\u{FEFF}{clean}"),
            clean.replace(' ', "\t"),
            clean.replace(' ', "\u{A0}"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \n"),
            clean.replace('\n', " "),
            clean.trim_end().to_string(),
        ] {
            assert_eq!(self.solve(&text), Reply::answer(input.answer()), "on {text:?}");
            assert_eq!(self.problem.validate(&text).expect("still legal").text(), clean);
        }
    }

    pub fn solver_answers_without_waiting_for_the_end_of_input(&self) {
        let input = self.problem.case(3, 20);
        let mut child = self.command().spawn().expect("the solver starts");
        let mut still_open = child.stdin.take().expect("piped");
        still_open.write_all(input.text().as_bytes()).expect("the solver reads");
        let (done, finished) = mpsc::channel();
        thread::spawn(move || done.send(child.wait_with_output()));
        // Not a speed test: the limit only turns a hang into a failure.
        let output = finished.recv_timeout(Duration::from_secs(60)).expect("it does not wait");
        assert_eq!(Reply::of(output.expect("the solver ends")), Reply::answer(input.answer()));
    }

    pub fn solver_warns_of_extra_text(&self) {
        let input = self.problem.case(4, 0);
        let text = format!("{}\n7\n", input.text());
        let line = text.lines().count();
        let stderr = format!("warning: line {line}: extra text after the case, ignored\n");
        assert_eq!(self.solve(&text), Reply { stderr, ..Reply::answer(input.answer()) });
        assert_eq!(self.problem.validate(&text).unwrap_err().line, line);
    }
}
