//! A report as JSON, which is English in any locale. Its fields mean what `judge`'s do.

use bilingual::Text;
use itertools::Itertools;
use lab_engine::stress::Failure;
use serde_json::{Value, json};

use super::Report;
use crate::judge::counterexample::Counterexample;
use crate::judge::verdict::code;
use crate::words;

impl Report<'_> {
    pub fn json(&self) -> Value {
        let outcome = self.outcome.as_ref().ok();
        let shown = self.failure().map(|failure| {
            let Failure { ref case, ref expected, ref execution, verdict, .. } = *failure;
            let (input, expected) = (&case.text, &String::from_utf8_lossy(expected));
            let mut shown =
                Counterexample { input, expected, execution, verdict }.json(self.program);
            shown["rounds"] = Value::Null;
            shown["repeats"] = failure.repeats.always().into();
            shown["seed"] = failure.case.seed.into();
            shown
        });
        json!({
            "problem": null,
            "verdict": code(self.verdict()),
            "cases": outcome.map_or(0, |it| it.cases),
            "generated": outcome.map_or(0, |it| it.generated),
            "distinct": outcome.map_or(0, |it| it.distinct),
            "seed": self.seeds.first,
            "slowest_ms": outcome.map(|it| it.slowest.as_micros() as f64 / 1000.0),
            "peak_memory_kb": outcome.map(|it| it.peak_bytes >> 10),
            "time_limit_ms": self.limits.time.as_millis(),
            "memory_limit_kb": self.limits.memory_bytes >> 10,
            "counterexample": shown,
            "saved": self.saved.as_ref().map(|path| path.to_string_lossy()),
            "compile_error": self.outcome.as_ref().err().map(|error| words::compile_error(error).english().to_owned()),
            "notes": self.notes().iter().map(Text::english).collect_vec(),
        })
    }
}
