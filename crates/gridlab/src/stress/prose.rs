//! A report for a person to read.

use std::io::{self, Write};

use bilingual::{phrase, text};
use itertools::{Itertools, chain};
use lab_engine::judge::Tally;
use lab_engine::stress::{Failure, Outcome};
use lab_host::Program;
use user_files::text::{argument, escape, path};

use super::Report;
use crate::judge::counterexample::Counterexample;
use crate::judge::sections::{headline, section, usage, write_notes};
use crate::output::{self, DIM};
use crate::words;

impl Report<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let [program, reference] = [self.program, self.reference].map(label);
        let subject = text!("{program} against {reference}", "{program}, 기준 풀이 {reference}");
        headline(out, self.verdict(), &subject)?;
        match &self.outcome {
            Err(error) => {
                let heading = phrase!("Compiler", "컴파일러 메시지");
                section(out, heading, &words::compile_error(error).to_string())?;
            }
            Ok(outcome @ Outcome { failure: Some(failure), .. }) => {
                self.write_origin(out, outcome, failure)?;
                let Failure { ref case, ref expected, ref execution, verdict, .. } = *failure;
                // Unlike a lab's, these come from the user's programs.
                let (input, expected) =
                    (&escape(&case.text), &escape(expected).replace("\\r\\n", "\n"));
                let shown = Counterexample { input, expected, execution, verdict };
                shown.write(out, self.program, self.limits)?;
            }
            Ok(outcome) => self.write_acceptance(out, outcome)?,
        }
        write_notes(out, &self.notes())?;
        self.write_next_step(out)
    }

    fn write_acceptance(&self, out: &mut dyn Write, outcome: &Outcome) -> io::Result<()> {
        let (cases, first) = (outcome.cases, self.seeds.first);
        let (last, next) = (self.seeds.nth(cases - 1), self.seeds.nth(cases));
        let (passed, caution) = match self.given {
            Some(name) => (
                text!(
                    "It agrees with the reference on {name}.",
                    "{name} 입력에서 기준 풀이와 답이 같습니다."
                ),
                text!("No other input was tried.", "다른 입력은 실행하지 않았습니다."),
            ),
            None => (
                text!(cases =>
                    "It agrees with the reference on the case of seed {first}.",
                    "It agrees with the reference on {cases} cases, of seeds {first} to {last}.",
                    "{first}번부터 {last}번 시드까지, 케이스 {cases}개에서 기준 풀이와 답이 같습니다."
                ),
                text!(
                    "That is not proof that it is right. --seed {next} tries the next cases.",
                    "다른 입력에서는 틀릴 수도 있습니다. --seed {next} 옵션으로 이어서 확인해 보세요."
                ),
            ),
        };
        let mut tally = Tally::default();
        (tally.slowest, tally.peak_bytes) = (outcome.slowest, outcome.peak_bytes);
        writeln!(out, "{passed}\n{}\n{DIM}{caution}{DIM:#}", usage(&tally, self.limits))
    }

    fn write_origin(&self, out: &mut dyn Write, of: &Outcome, failure: &Failure) -> io::Result<()> {
        let Some(seed) = failure.case.seed else {
            let name = self.given.unwrap_or_default();
            return writeln!(
                out,
                "{}",
                text!("It failed on {name}.", "{name} 입력에서 실패했습니다.")
            );
        };
        let (generated, first) = (of.generated, self.seeds.nth(of.cases - 1));
        let origin = match generated > of.cases {
            true => text!(
                "It first failed on seed {first}. Below is the shortest failing input of the {generated} generated, from seed {seed}.",
                "{first}번 시드에서 처음 실패했습니다. 아래는 생성한 입력 {generated}개 중 가장 짧은 반례로, {seed}번 시드에서 나왔습니다."
            ),
            false => text!("It failed on seed {seed}.", "{seed}번 시드에서 실패했습니다."),
        };
        writeln!(out, "{}", output::paragraph("", &origin.to_string()))
    }

    /// The command reads the saved input, so it works whatever the generator does with a seed.
    fn write_next_step(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(saved) = &self.saved else { return Ok(()) };
        let case = argument(saved);
        let words =
            chain!(["stress"], self.arguments.iter().map(String::as_str), ["--only", &case]);
        writeln!(out, "\n{}", text!("Saved as {file}", "반례 파일: {file}", file = path(saved)))?;
        let title = phrase!("Run it again", "다시 채점");
        writeln!(out, "  {title}  {}", output::command(&words.collect_vec()))
    }
}

fn label(Program { name, language, .. }: &Program) -> String {
    language.map_or(name.clone(), |language| format!("{name} ({})", language.name()))
}
