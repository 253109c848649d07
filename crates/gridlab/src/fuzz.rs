//! The settings that every property test here shares.

use proptest::test_runner::{Config, RngSeed};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn it into a fuzzing run.
pub fn config() -> Config {
    let defaults = Config::default();
    let rng_seed =
        if defaults.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { defaults.rng_seed };
    Config { rng_seed, failure_persistence: None, ..defaults }
}
