//! Claims about the generators and the model.

use itertools::{Itertools, chain, iproduct};

use super::Suite;
use crate::Mistakes;

impl Suite {
    pub fn generated_cases_are_legal_and_repeatable(&self) {
        let problem = self.problem;
        assert!(problem.shapes().contains(&"max"));
        for input in chain((0..1024).map(|index| problem.case(8, index)), problem.largest(8)) {
            let text = input.text();
            let again = problem.validate(text).unwrap_or_else(|why| panic!("{why} in\n{text}"));
            assert_eq!(again.text(), text);
        }
        for shape in problem.shapes() {
            let make = || problem.generate(shape, 9).expect("a listed shape");
            assert_eq!(make().text(), make().text());
        }
    }

    /// A mistake is named only on the evidence of several inputs, and these are where they come from.
    pub fn generated_cases_expose_every_mistake_several_times(&self) {
        let mut missing = vec![8; self.problem.mistakes().len()];
        for index in 0..1024 {
            let input = self.problem.case(10, index);
            let truth = input.outcome(Mistakes::NONE);
            for (mistake, left) in missing.iter_mut().enumerate().filter(|(_, left)| **left > 0) {
                *left -= i32::from(input.outcome(Mistakes::only(mistake)).differs_from(&truth));
            }
            if missing.iter().all(|&left| left == 0) {
                return;
            }
        }
        let names = self.problem.mistakes().iter().map(|mistake| mistake.name);
        let rare = names.zip(missing).filter(|&(_, left)| left > 0).collect_vec();
        panic!("too seldom exposed, with the cases still wanted: {rare:?}");
    }

    pub fn every_pair_of_mistakes_plays_and_records(&self) {
        let count = self.problem.mistakes().len();
        let pairs = (0..count)
            .flat_map(|one| (one..count).map(move |other| Mistakes::only(one).and(other)));
        let inputs = (0..12).map(|index| self.problem.case(11, index * 5)).collect_vec();
        for (mistakes, input) in iproduct!(chain([Mistakes::NONE], pairs), &inputs) {
            let (recording, outcome) = input.record(mistakes);
            assert_eq!(outcome, input.outcome(mistakes), "recording changed the outcome");
            assert_eq!((recording.frame(0).round, recording.frame(0).phase), (0, "start"));
            assert!(recording.frames().map(|frame| frame.round).is_sorted());
            for frame in recording.frames() {
                assert!(!frame.caption.is_empty(), "a {} frame has no caption", frame.phase);
                assert!(frame.changes().map(|change| change.cell).all_unique());
            }
        }
    }
}
