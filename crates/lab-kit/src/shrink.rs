//! Makes a failing input smaller: first with the problem's own cuts, then by lowering numbers.
//! A symbol is lowered toward the first of its list.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow::{self, Break, Continue};

use itertools::{Itertools, chain};

use crate::cuts::gaps;
use crate::field::Field;
use crate::{Input, Problem};

/// What came of trying a smaller input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// It still shows the fault.
    Fails,
    /// It does not.
    Passes,
    /// It was not tried, and nothing more should be.
    OutOfBudget,
}

/// Past this many numbers, only whole stretches are lowered.
const FEW_NUMBERS: usize = 400;

/// The smallest failing input reached from the failing input `start`. `trial` sees only legal
/// inputs, and none twice.
pub fn shrink(
    problem: &'static dyn Problem,
    start: Input,
    trial: impl FnMut(&Input) -> Trial,
) -> Input {
    let mut shrinker = Shrinker { problem, best: start, tried: HashSet::new(), trial };
    let _ = shrinker.run();
    shrinker.best
}

struct Shrinker<F> {
    problem: &'static dyn Problem,
    best: Input,
    tried: HashSet<u64>,
    trial: F,
}

/// Whether a pass found something smaller, or `Break` once the budget is spent.
type Progress = ControlFlow<(), bool>;

impl<F: FnMut(&Input) -> Trial> Shrinker<F> {
    fn run(&mut self) -> ControlFlow<()> {
        while self.cut()? | self.lower_stretches()? | self.lower_values()? {}
        Continue(())
    }

    fn cut(&mut self) -> Progress {
        let before = self.best.numbers();
        while self.first_failing(self.best.cuts(), self.best.numbers() - 1)? {}
        Continue(self.best.numbers() < before)
    }

    /// Sets halves, then quarters and so on, of the numbers to their plainest values.
    fn lower_stretches(&mut self) -> Progress {
        let count = self.best.numbers();
        let mut progress = false;
        let mut fields = self.fields();
        for gap in gaps(count, if count <= FEW_NUMBERS { count } else { 16 }) {
            let text = self.with(fields[gap].iter().map(|field| (field, plainest(field))));
            if self.first_failing([text], count)? {
                (progress, fields) = (true, self.fields());
            }
        }
        Continue(progress)
    }

    /// Lowers each number: together with its equals, which keeps ties, and then alone.
    fn lower_values(&mut self) -> Progress {
        let count = self.best.numbers();
        let mut progress = false;
        for index in (0..count).filter(|_| count <= FEW_NUMBERS) {
            loop {
                let fields = self.fields();
                let field = &fields[index];
                let equals =
                    fields.iter().filter(|it| (it.name, it.value) == (field.name, field.value));
                let together = lower(field).map(|to| self.with(equals.clone().map(|it| (it, to))));
                let alone = lower(field).map(|to| self.with([(field, to)]));
                if !self.first_failing(chain(together, alone).collect_vec(), count)? {
                    break;
                }
                progress = true;
            }
        }
        Continue(progress)
    }

    /// Moves to the first of `texts` that is new, legal, no longer than `most` numbers and failing.
    fn first_failing(&mut self, texts: impl IntoIterator<Item = String>, most: usize) -> Progress {
        for text in texts {
            let mut hasher = DefaultHasher::new();
            text.hash(&mut hasher);
            if text == self.best.text() || !self.tried.insert(hasher.finish()) {
                continue;
            }
            let legal = self.problem.validate(&text).ok();
            let Some(input) = legal.filter(|input| input.numbers() <= most) else { continue };
            match (self.trial)(&input) {
                Trial::Fails => {
                    self.best = input;
                    return Continue(true);
                }
                Trial::Passes => {}
                Trial::OutOfBudget => return Break(()),
            }
        }
        Continue(false)
    }

    fn fields(&self) -> Vec<Field> {
        self.problem.parse(self.best.text()).expect("an Input is legal").fields
    }

    /// The best text so far with some of its numbers, given in order, replaced.
    fn with<'a>(&self, changes: impl IntoIterator<Item = (&'a Field, i64)>) -> String {
        let (old, mut text, mut copied) = (self.best.text(), String::new(), 0);
        for (field, value) in changes {
            text += &old[copied..field.span.start];
            text += &field.domain.spell(value);
            copied = field.span.end;
        }
        text + &old[copied..]
    }
}

/// The legal value nearest to zero.
fn plainest(field: &Field) -> i64 {
    let (low, high) = field.domain.bounds();
    0.clamp(low, high)
}

/// Values between the plainest and the present one, plainest first.
fn lower(field: &Field) -> impl Iterator<Item = i64> {
    let (floor, excess) = (plainest(field), field.value - plainest(field));
    let steps = [0, 1, 2, excess / 10, excess / 2, excess - excess / 8, excess - 1];
    let steps = steps.into_iter().filter(move |step| (0..excess).contains(step));
    steps.sorted().dedup().map(move |step| floor + step)
}
