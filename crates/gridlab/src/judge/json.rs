//! A judgement as JSON, which is English in any locale.

use itertools::Itertools;
use lab_kit::{Input, Text, Witness};
use serde_json::{Value, json};

use super::notes::objection;
use super::report::Report;
use super::trial::Trial;
use super::verdict::code;
use crate::follow::step_json;
use crate::words;

impl Report<'_> {
    pub fn json(&self) -> Value {
        let tally = self.judgement().ok().map(|judgement| &judgement.tally);
        let attempt = self.rejection().map(|rejection| &rejection.attempt);
        json!({
            "problem": self.problem.about().id(),
            "verdict": code(self.verdict()),
            "logic": self.logic().map(|(verdict, set_aside)| json!({
                "verdict": code(verdict),
                "set_aside": set_aside.names().iter().map(|(code, _)| code).collect_vec(),
            })),
            "cases": tally.map_or(0, |tally| tally.cases),
            "generated": tally.map_or(0, |tally| tally.generated),
            "seed": self.seed,
            "slowest_ms": tally.map(|tally| tally.slowest.as_micros() as f64 / 1000.0),
            "peak_memory_kb": tally.map(|tally| tally.peak_bytes >> 10),
            "time_limit_ms": self.limits.time.as_millis(),
            "memory_limit_kb": self.limits.memory_bytes >> 10,
            "counterexample": self.trial.as_ref().ok().and_then(|it| self.counterexample(it)),
            "witness": attempt.and_then(|attempt| attempt.input.witness()).map(witness),
            "diagnosis": self.mistakes().iter().map(|mistake| mistake.name).collect_vec(),
            "closest": self.rejection().and_then(|it| it.closest).map(|it| json!({
                "mistake": self.problem.mistakes()[it.mistake].name,
                "fits": it.fits,
                "of": it.of,
            })),
            "step": self.step().map(step_json),
            "saved": self.saved.as_ref().map(|path| path.to_string_lossy()),
            "compile_error": self.judgement().err().map(|error| words::compile_error(error).english().to_owned()),
            "sanitizer": self.finding().map(|(input, finding)| json!({
                "line": finding.line,
                "message": objection(finding).english(),
                "input": input.text(),
            })),
            "notes": self.notes().iter().map(Text::english).collect_vec(),
        })
    }

    fn counterexample(&self, trial: &Trial) -> Option<Value> {
        let mut json = trial.counterexample()?.json(self.program);
        let (alone, together) = (self.rejection(), &trial.together);
        json["rounds"] = match &together.failure {
            Some(sitting) => sitting.cases.iter().map(Input::rounds).sum(),
            None => trial.attempt()?.input.rounds(),
        }
        .into();
        let repeats = alone.map(|it| it.repeats.always());
        json["repeats"] = repeats.unwrap_or(together.failure.is_none() || together.repeats).into();
        Some(json)
    }
}

fn witness(Witness { sentence, board, chosen, .. }: Witness) -> Value {
    json!({
        "sentence": sentence.english(),
        "board": board.as_ref().map(|board| board.lines().collect_vec()),
        "chosen": chosen.iter().map(|cell| json!({"row": cell.row, "col": cell.col})).collect_vec(),
    })
}
