//! A program that makes inputs, as the engine sees it.

use lab_engine::{Batch, Feed, Runner, Width};

use crate::subject::in_parallel;
use crate::{Error, Limits, Result, Subject};

/// A program that gets what it is fed as its one argument, and nothing to read.
pub struct Generator<'a>(pub Subject<'a>);

impl Runner for Generator<'_> {
    type Error = Error;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>> {
        let Subject { pool, launch, limits, .. } = self.0;
        let limits = Limits { time: batch.time, ..limits };
        in_parallel(self.width().jobs, batch.count, |index| {
            let seed = (batch.input)(index);
            let execution = pool.run(&launch.clone().args([seed.text()]), limits, "")?;
            Ok((batch.digest)(seed, execution))
        })
    }

    fn width(&self) -> Width {
        self.0.width()
    }
}
