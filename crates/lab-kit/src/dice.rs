use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::Board;

/// A generator's random source, which also knows how large the case is meant to be.
///
/// The same seed gives the same rolls on every platform.
pub struct Dice {
    rng: Pcg64,
    /// From 0 (tiny) to [`Dice::FULL`].
    size: i64,
}

impl Dice {
    pub(crate) const FULL: i64 = 1000;

    pub(crate) fn new(seed: u64, stream: u64, size: i64) -> Dice {
        let seed = Pcg64::seed_from_u64(seed).random::<u64>().wrapping_add(stream);
        Dice { rng: Pcg64::seed_from_u64(seed), size }
    }

    /// Any number in `range`.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.rng.random_range(range)
    }

    /// A size in `range`: one of the lowest three for a tiny case, any for a large one.
    pub fn grown(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        let reach = 2 + (high - low) * self.size / Dice::FULL;
        self.between(low..=high.min(low + reach))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: i64) -> bool {
        self.between(1..=100) <= percent
    }

    /// One of `options`. Panics if there is none.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.between(0..=options.len() as i64 - 1) as usize].clone()
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        items.shuffle(&mut self.rng);
        items
    }

    /// A board of any numbers in `range`.
    pub fn board(&mut self, rows: i64, cols: i64, range: RangeInclusive<i64>) -> Board<i64> {
        Board::from_fn(rows, cols, |_| self.between(range.clone()))
    }
}
