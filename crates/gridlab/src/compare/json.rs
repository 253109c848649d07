//! A comparison for scripts: the same in every language.

use bilingual::Text;
use lab_engine::compare::Placing;
use serde_json::{Value, json};

use super::{Report, differing};

impl Report<'_> {
    pub fn json(&self) -> Value {
        let step = |frame: usize| json!({"round": self.recording.frame(frame).round, "phase": self.recording.frame(frame).phase});
        let comparison = self.comparison.as_ref();
        let placing = comparison.and_then(|it| Some(&it.stray.as_ref()?.placing));
        let (mut divergence, mut candidates) = (Value::Null, Vec::new());
        match placing {
            Some(Placing::At { frame, rows }) => {
                let cells = differing(rows).map(|(row, col, pair)| {
                    // A whole number prints as one, though it was read as a float.
                    let actual = pair.actual.map(|it| if it.fract() == 0.0 { json!(it as i64) } else { json!(it) });
                    json!({"row": row + 1, "col": col + 1, "expected": pair.expected.unwrap_or(0), "actual": actual.unwrap_or(json!(0))})
                });
                divergence = step(*frame);
                divergence["cells"] = cells.collect();
            }
            Some(Placing::Ambiguous(frames)) => candidates.extend(frames.iter().copied().map(step)),
            Some(Placing::PastTheEnd) | None => {}
        }
        json!({
            "problem": self.problem.about().id(),
            "result": match placing {
                _ if comparison.is_none() => "no-boards",
                None if self.is_all_read() => "match",
                None => "cut-short",
                Some(Placing::At { .. }) => "divergence",
                Some(Placing::Ambiguous(_)) => "ambiguous",
                Some(Placing::PastTheEnd) => "past-the-end",
            },
            "boards": comparison.map_or(0, |it| it.boards),
            "matched": comparison.map_or(0, |it| it.matched),
            "last_matched": comparison.and_then(|it| it.last_matched).map(step),
            "divergence": divergence,
            "candidates": candidates,
            "answer": {"expected": self.expected, "actual": self.answer},
            "stopped_at": {"stdout": self.stopped_at[0], "stderr": self.stopped_at[1]},
            "trouble": self.trouble.as_ref().map(Text::english),
        })
    }
}
