//! Finds which of a program's print statements make its extra output, by switching them off.

use itertools::Itertools;

use super::{Debugging, holds};
use crate::Execution;
use crate::judge::same_answer;

impl Debugging {
    /// Those of `prints` without which only the answer is left, or none if no such set is found.
    /// `run` runs the program on an input, with only the given prints switched on.
    pub fn culprits<E>(
        &self,
        prints: &[usize],
        run: impl Fn(&[usize], &str) -> Result<Execution, E>,
    ) -> Result<Vec<usize>, E> {
        let mut kept = prints.to_vec();
        let is_clean = |kept: &[usize], (input, answer): &(String, Vec<u8>)| {
            run(kept, input).map(|it| it.succeeded() && same_answer(it.stdout, answer))
        };
        for sample @ (input, answer) in &self.cleaned {
            if is_clean(&kept, sample)? {
                continue;
            }
            for print in kept.clone() {
                let alone = run(&[print], input)?.stdout;
                if !alone.is_empty() && !holds(answer, &alone) {
                    kept.retain(|&other| other != print);
                }
            }
        }
        for sample in &self.cleaned {
            if !is_clean(&kept, sample)? {
                return Ok(Vec::new());
            }
        }
        Ok(prints.iter().copied().filter(|print| !kept.contains(print)).collect_vec())
    }
}
