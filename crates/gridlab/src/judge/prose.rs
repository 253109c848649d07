//! A judgement, for a person to read.

use std::io::{self, Write};

use bilingual::{Phrase, Text, phrase, text};
use itertools::Itertools;
use lab_engine::compare;
use lab_engine::judge::{Diagnosis, Judgement, Origin, Rejection, Tally, Verdict};
use user_files::text::{argument, escape, path};

use super::difference::Difference;
use super::report::Report;
use super::verdict::{code, meaning};
use crate::output::{self, BAD, BOLD, CAUTION, DIM, GOOD, aligned, paragraph, size, time};
use crate::words;

const EXPECTED: Phrase = phrase!("Expected", "정답");
const ACTUAL: Phrase = phrase!("Actual", "내 출력");
/// In an answer of no more lines, a difference is seen at a glance.
const SHORT_ANSWER: usize = 2;

impl Report<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_verdict(out)?;
        match &self.judgement {
            Err(error) => {
                let heading = phrase!("Compiler", "컴파일러 메시지");
                section(out, heading, &words::compile_error(error).to_string())?;
            }
            Ok(Judgement { rejection: Some(rejection), tally }) => {
                self.write_origin(out, rejection, tally.cases)?;
                self.write_counterexample(out, rejection)?;
                self.write_diagnosis(out, rejection)?;
            }
            Ok(Judgement { tally, .. }) => self.write_acceptance(out, tally)?,
        }
        let lead = format!("{CAUTION}{}{CAUTION:#} ", phrase!("Note", "참고"));
        for note in self.notes() {
            writeln!(out, "\n{}", paragraph(&lead, &note.to_string()))?;
        }
        self.write_next_steps(out)
    }

    fn write_verdict(&self, out: &mut dyn Write) -> io::Result<()> {
        let (verdict, about, name) = (self.verdict(), self.problem.about(), &self.program.name);
        let style = if verdict == Verdict::Ac { GOOD } else { BAD };
        let program =
            self.program.language.map_or(name.clone(), |it| format!("{name} ({})", it.name()));
        let subject = text!(
            "{program} on {id} {title}",
            "{id} {title}, {program}",
            id = about.id(),
            title = about.title_phrase()
        );
        writeln!(out, "{style}{} {}{style:#}: {subject}", code(verdict), meaning(verdict))
    }

    fn write_acceptance(&self, out: &mut dyn Write, tally: &Tally) -> io::Result<()> {
        let (cases, generated, seed) = (tally.cases, tally.generated, self.seed);
        let passed = match generated {
            0 => {
                text!(cases => "Passed 1 case.", "Passed {cases} cases.", "케이스 {cases}개를 통과했습니다.")
            }
            _ => text!(
                "Passed {cases} cases, {generated} of them generated from seed {seed}.",
                "케이스 {cases}개를 모두 통과했습니다. 그중 {generated}개는 {seed}번 시드로 생성했습니다."
            ),
        };
        let used = text!(
            "Longest time: {slowest} (limit {time}). Most memory: {peak} (limit {memory}).",
            "실행 시간은 최대 {slowest}(제한 {time}), 메모리는 최대 {peak}(제한 {memory})입니다.",
            slowest = time(tally.slowest),
            time = time(self.limits.time),
            peak = size(tally.peak_bytes),
            memory = size(self.limits.memory_bytes)
        );
        let caution = if self.is_one_input {
            phrase!(
                "No other input was tried. Leave out --only to try many more.",
                "다른 입력은 실행하지 않았습니다. --only 옵션을 빼면 더 많은 케이스로 채점합니다."
            )
        } else {
            phrase!(
                "That is not proof that it is right. Another --seed or a higher --count tries more.",
                "다른 입력에서는 틀릴 수도 있습니다. --seed 값을 바꾸거나 --count 값을 늘려 더 확인해 보세요."
            )
        };
        writeln!(out, "{passed}\n{used}\n{DIM}{caution}{DIM:#}")
    }

    fn write_origin(&self, out: &mut dyn Write, of: &Rejection, cases: usize) -> io::Result<()> {
        let (seed, before, after) = (self.seed, of.first_size, of.attempt.input.numbers());
        let ran =
            text!(cases => "Ran 1 case.", "Ran {cases} cases.", "케이스 {cases}개를 실행했습니다.");
        let failed = match &of.origin {
            Origin::Given(name) => {
                text!("It first failed on {name}.", "처음 실패한 케이스는 {name}입니다.")
            }
            Origin::Fixture(name) => text!(
                "It first failed on the built-in case {name}.",
                "내장 케이스 {name}에서 처음 실패했습니다."
            ),
            Origin::Generated(number) => text!(
                "It first failed on generated case {number} of seed {seed}.",
                "{seed}번 시드로 생성한 {number}번째 케이스에서 처음 실패했습니다."
            ),
            Origin::Largest => text!(
                "It first failed on a case of the largest size, generated from seed {seed}.",
                "{seed}번 시드로 생성한 최대 크기 케이스에서 처음 실패했습니다."
            ),
        };
        writeln!(out, "{ran} {failed}")?;
        if after < before {
            let smaller = text!(
                "The input below also fails, and is smaller: down from {before} values to {after}.",
                "아래는 값의 개수를 {before}개에서 {after}개로 줄인 더 작은 반례입니다."
            );
            writeln!(out, "{smaller}")?;
        }
        Ok(())
    }

    fn write_counterexample(&self, out: &mut dyn Write, of: &Rejection) -> io::Result<()> {
        let (attempt, execution) = (&of.attempt, &of.attempt.execution);
        let actual = escape(&execution.stdout).replace("\\r\n", "\n");
        let is_wrong_answer = attempt.verdict == Verdict::Wa;
        section(out, phrase!("Input", "반례"), attempt.input.text())?;
        section(out, EXPECTED, &attempt.expected)?;
        if is_wrong_answer || !execution.stdout.is_empty() {
            section(out, ACTUAL, &actual)?;
        }
        if is_wrong_answer && !attempt.only_prints_extra() {
            write_difference(out, &attempt.expected, &actual)?;
            if let Some(witness) = attempt.input.witness() {
                section(
                    out,
                    phrase!("A best choice", "최적의 선택 중 하나"),
                    &witness.to_string(),
                )?;
            }
        }
        if let Some(trouble) = words::trouble(execution.ending, self.limits) {
            writeln!(out, "\n{}", paragraph("", &trouble.to_string()))?;
        }
        if let Some(needs) = of.needs.map(time) {
            let slow = text!(
                "It is slow, not stuck: left to run, it gave the right answer in {needs}.",
                "무한 루프가 아니라 느린 것입니다. 시간을 더 주자 {needs} 만에 정답을 출력했습니다."
            );
            writeln!(out, "{slow}")?;
        }
        if !is_wrong_answer && !execution.stderr.is_empty() && !attempt.drowns_in_prints() {
            let heading = phrase!("Standard error", "표준 에러");
            section(out, heading, &self.program.readable(&execution.stderr))?;
        }
        Ok(())
    }

    fn write_diagnosis(&self, out: &mut dyn Write, of: &Rejection) -> io::Result<()> {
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

    fn write_next_steps(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(saved) = &self.saved else { return Ok(()) };
        let (id, case) = (self.problem.about().id(), argument(saved));
        let program = self.arguments.iter().map(String::as_str).collect_vec();
        let mistakes =
            self.mistakes().iter().flat_map(|mistake| ["--mistake", mistake.name]).collect_vec();
        let [again, watch, find] = aligned([
            phrase!("Run it again", "다시 채점"),
            phrase!("Watch it", "과정 보기"),
            phrase!("Find the step", "틀린 단계 찾기"),
        ]);
        writeln!(out, "\n{}", text!("Saved as {file}", "반례 파일: {file}", file = path(saved)))?;
        let mut step = |title: String, words: &[&[&str]]| {
            writeln!(out, "  {title}  {}", output::command(&words.concat()))
        };
        step(again, &[&["judge", id], &program, &["--only", &case]])?;
        // A program that is only slow takes no wrong step.
        if !self.problem.draws() || self.rejection().is_some_and(|it| it.needs.is_some()) {
            return Ok(());
        }
        step(watch, &[&["replay", id, &case], &mistakes])?;
        if compare::is_possible(self.problem) {
            step(find, &[&["compare", id], &program, &[&case]])?;
        }
        Ok(())
    }
}

/// Quotes the first wrong line of a long answer, which the excerpts above may have left out.
fn write_difference(out: &mut dyn Write, expected: &str, actual: &str) -> io::Result<()> {
    if expected.is_empty() {
        let silence = phrase!(
            "On this input, a right program prints nothing.",
            "이 입력에서는 아무것도 출력하지 않아야 합니다."
        );
        return writeln!(out, "\n{silence}");
    }
    let is_long = expected.lines().count() > SHORT_ANSWER && !actual.trim().is_empty();
    let Some(difference) = Difference::between(expected, actual).filter(|_| is_long) else {
        return Ok(());
    };
    writeln!(out, "\n{}", place(&difference))?;
    let lines = [difference.expected, difference.actual];
    for (label, line) in aligned([EXPECTED, ACTUAL]).iter().zip(lines) {
        writeln!(out, "  {label}  {}", output::excerpt(line.text))?;
    }
    Ok(())
}

fn place(Difference { expected, actual }: &Difference) -> Text {
    match (expected.number, actual.number) {
        (line, other) if line == other => {
            text!("The first difference is on line {line}.", "{line}번째 줄에서 처음 달라집니다.")
        }
        (line, yours) => text!(
            "The first difference is on line {line} of the answer, which is line {yours} of your output.",
            "정답의 {line}번째 줄, 내 출력의 {yours}번째 줄에서 처음 달라집니다."
        ),
    }
}

/// A heading and some escaped text, not indented so that it can be copied, cut to fit a screen.
fn section(out: &mut dyn Write, heading: Phrase, body: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", output::excerpt(body))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::short("1\n2\n", "1\n3\n", "")]
    #[case::silent("1\n2\n3\n", "\n", "")]
    #[case::no_answer("", "0\n", "On this input, a right program prints nothing.")]
    #[case::cut_short(
        "1\n2\n3\n",
        "1\n2\n",
        "The first difference is on line 3.\n  Expected  3\n  Actual    (nothing)"
    )]
    #[case::spaced_out(
        "1\n2\n3\n",
        "1\n\n5\n\n3\n",
        "The first difference is on line 2 of the answer, which is line 3 of your output.\n  Expected  2\n  Actual    5"
    )]
    fn a_difference_is_pointed_at_where_that_helps(
        #[case] expected: &str,
        #[case] actual: &str,
        #[case] said: &str,
    ) {
        let mut out = anstream::StripStream::new(Vec::new());
        write_difference(&mut out, expected, actual).unwrap();
        assert_eq!(String::from_utf8(out.into_inner()).unwrap().trim(), said);
    }
}
