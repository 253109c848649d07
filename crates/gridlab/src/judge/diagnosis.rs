//! The mistakes that explain a failure, for a person to read.

use std::io::{self, Write};

use bilingual::{phrase, text};
use lab_engine::judge::{Diagnosis, Rejection};

use super::report::Report;
use crate::output::{BOLD, DIM, aligned, paragraph};

impl Report<'_> {
    pub(super) fn write_diagnosis(&self, out: &mut dyn Write, of: &Rejection) -> io::Result<()> {
        let Some(Diagnosis { probes, telling, .. }) = of.diagnosis else {
            if of.attempt.only_prints_extra() || of.attempt.drowns_in_prints() || of.needs.is_some()
            {
                return Ok(());
            }
            let unexplained = phrase!(
                "No known mistake was found to explain this.",
                "알려진 실수 중에서는 원인을 찾지 못했습니다."
            );
            return writeln!(out, "\n{unexplained}");
        };
        let mistakes = self.mistakes();
        let labels = aligned([
            phrase!("In your program:", "내 코드:"),
            phrase!("The rule:", "올바른 규칙:"),
        ]);
        for mistake in &mistakes {
            let heading = text!("Mistake: {name}", "실수: {name}", name = mistake.name);
            writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
            for (label, prose) in
                labels.iter().zip([mistake.wrong_phrase(), mistake.right_phrase()])
            {
                writeln!(out, "{}", paragraph(&format!("  {label} "), prose.current()))?;
            }
        }
        let evidence = match mistakes.len() {
            1 => text!(
                "On {probes} test inputs your program did just what this mistake does, failing {telling} of them.",
                "입력 {probes}개에서 이 실수를 한 코드와 결과가 똑같았고, 그중 {telling}개에서 틀렸습니다."
            ),
            _ => text!(
                "On {probes} test inputs your program did just what these mistakes do, failing {telling} of them.",
                "입력 {probes}개에서 이 실수들을 함께 한 코드와 결과가 똑같았고, 그중 {telling}개에서 틀렸습니다."
            ),
        };
        writeln!(out, "{DIM}{evidence}{DIM:#}")
    }
}
