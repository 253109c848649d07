use itertools::Itertools;

use crate::field::Field;
use crate::{About, Dice, Input, Invalid, MistakeInfo};

/// A problem as tools see it. [`Lab`](crate::Lab) is the one implementation.
pub trait Problem: Sync + 'static {
    /// Its names and limits.
    fn about(&self) -> &About;

    /// Its known mistakes.
    fn mistakes(&self) -> &'static [MistakeInfo];

    /// The names of its generators. Those that start with `max` make the largest inputs.
    fn shapes(&self) -> Vec<&'static str>;

    /// Reads the case at the start of `text`, however it is spaced.
    fn parse(&self, text: &str) -> Result<Parsed, Invalid>;

    #[doc(hidden)]
    fn make(&self, shape: usize, dice: &mut Dice) -> Input;
}

/// A case read from a text.
pub struct Parsed {
    /// The case.
    pub input: Input,
    /// Where the text goes on after the case, if it does.
    pub leftover: Option<Invalid>,
    pub(crate) fields: Vec<Field>,
}

/// Generated cases grow from tiny to large over this many, and then start again.
const SWEEP: u64 = 128;

impl dyn Problem {
    /// Reads `text`, which must hold one legal case and nothing else.
    pub fn validate(&self, text: &str) -> Result<Input, Invalid> {
        let parsed = self.parse(text)?;
        parsed.leftover.map_or(Ok(parsed.input), Err)
    }

    /// Whether its model draws frames. If not, there is nothing to replay.
    pub fn draws(&self) -> bool {
        self.case(0, 0).facts().draws
    }

    /// Whether it is a search over choices, whose inputs have a [witness](Input::witness).
    pub fn is_search(&self) -> bool {
        self.case(0, 0).facts().is_search
    }

    /// Case number `index` of the endless series that `seed` stands for.
    ///
    /// Small cases show most mistakes more often than large ones do, so the size grows as the cube
    /// of the place in the sweep. The shapes take turns.
    pub fn case(&self, seed: u64, index: u64) -> Input {
        let shapes = self.shapes().iter().positions(|name| !is_largest(name)).collect_vec();
        let size = (index % SWEEP).pow(3) as i64 * Dice::FULL / (SWEEP - 1).pow(3) as i64;
        self.make(shapes[(index % shapes.len() as u64) as usize], &mut Dice::new(seed, index, size))
    }

    /// One case of each of the largest shapes.
    pub fn largest(&self, seed: u64) -> Vec<Input> {
        let shapes = self.shapes().into_iter().filter(|name| is_largest(name));
        shapes.filter_map(|name| self.generate(name, seed)).collect()
    }

    /// A case of the named shape, or `None` if there is no such shape. The seed picks the size too.
    pub fn generate(&self, shape: &str, seed: u64) -> Option<Input> {
        let index = self.shapes().iter().position(|&name| name == shape)?;
        let root = Dice::new(seed, u64::MAX, 0).between(0..=Dice::FULL);
        let size = if is_largest(shape) { Dice::FULL } else { root * root / Dice::FULL };
        Some(self.make(index, &mut Dice::new(seed, 0, size)))
    }
}

fn is_largest(shape: &str) -> bool {
    shape.starts_with("max")
}
