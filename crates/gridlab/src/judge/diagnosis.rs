//! The mistakes that explain a failure, for a person to read.

use std::io::{self, Write};

use bilingual::{Phrase, Text, phrase, text};
use lab_engine::judge::{Closest, Diagnosis, Rejection};
use lab_kit::MistakeInfo;

use super::report::Report;
use crate::output::{BOLD, DIM, aligned, paragraph};

impl Report<'_> {
    pub(super) fn write_diagnosis(&self, out: &mut dyn Write, of: &Rejection) -> io::Result<()> {
        let Some(Diagnosis { probes, telling, .. }) = of.diagnosis else { return Ok(()) };
        let mistakes = self.mistakes();
        for mistake in &mistakes {
            let heading = text!("Mistake: {name}", "실수: {name}", name = mistake.name);
            write_mistake(out, heading, phrase!("In your program:", "내 코드:"), mistake)?;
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

    /// What the list of mistakes has to offer where it names none.
    pub(super) fn write_lead(&self, out: &mut dyn Write, of: &Rejection) -> io::Result<()> {
        let Some(Closest { mistake, fits, of }) = of.closest else {
            if of.diagnosis.is_some() || self.step().is_some() || !of.takes_a_wrong_step() {
                return Ok(());
            }
            let unexplained = phrase!(
                "No known mistake was found to explain this.",
                "알려진 실수 중에서는 원인을 찾지 못했습니다."
            );
            return writeln!(out, "\n{unexplained}");
        };
        let mistake = &self.problem.mistakes()[mistake];
        let heading = text!("A lead: {name}", "비슷한 실수: {name}", name = mistake.name);
        write_mistake(out, heading, phrase!("That mistake:", "이 실수:"), mistake)?;
        let evidence = text!(
            "It gives your exact wrong answer on {fits} of the {of} failing inputs tried, but does \
             not explain all that your program does.",
            "틀린 입력 {of}개 중 {fits}개에서 이 실수와 오답이 똑같았지만, 내 프로그램의 결과가 모두 \
             설명되지는 않습니다."
        );
        writeln!(out, "{DIM}{}{DIM:#}", paragraph("", &evidence.to_string()))
    }
}

fn write_mistake(
    out: &mut dyn Write,
    heading: Text,
    label: Phrase,
    mistake: &MistakeInfo,
) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
    let labels = aligned([label, phrase!("The rule:", "올바른 규칙:")]);
    let mut lines = labels.iter().zip([mistake.wrong_phrase(), mistake.right_phrase()]);
    lines.try_for_each(|(label, prose)| {
        writeln!(out, "{}", paragraph(&format!("  {label} "), prose.current()))
    })
}
