//! A comparison for people, in their language.

use std::io::{self, Write};

use bilingual::{Locale, Phrase, Text, phrase, text};
use itertools::Itertools;
use lab_engine::compare::{Comparison, Numbering, Placing, Stray, phases_to_print};

use super::{Report, boards, snippets};
use crate::output::{self, BAD, CAUTION, GOOD};

const LAST_MATCH: Phrase = phrase!("Last match:", "마지막으로 맞은 단계:");
const FIRST_DIFFERENCE: Phrase = phrase!("First difference:", "처음 어긋난 단계:");
const STREAMS: [Phrase; 2] =
    [phrase!("standard output", "표준 출력"), phrase!("standard error", "표준 오류")];
/// The most steps listed for one board.
const MOST_CANDIDATES: usize = 6;

impl Report<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.comparison {
            Some(comparison) => self.write_comparison(out, comparison)?,
            None => self.write_how_to_print(out)?,
        }
        for (stream, line) in STREAMS.iter().zip(self.stopped_at) {
            write_note(out, line.map(|line| text!(
                "Reading stopped at line {line} of {stream}, which is too long. Nothing after that was checked. Print less, or use a smaller input.",
                "{stream}의 내용이 너무 길어 {line}번째 줄까지만 읽었습니다. 그 뒤는 확인하지 않았습니다. 출력을 줄이거나 더 작은 입력을 쓰세요."
            )))?;
        }
        self.trouble.iter().try_for_each(|trouble| writeln!(out, "\n{trouble}"))
    }

    fn write_how_to_print(&self, out: &mut dyn Write) -> io::Result<()> {
        let start = self.recording.scene().views[0](self.recording.cursor().board());
        let missing = match start.map(|board| (board.rows(), board.cols())) {
            _ if !self.is_all_read() => text!(
                "there is none in the part of the output that was read.",
                "출력 중 읽은 부분에는 배열이 없습니다."
            ),
            Some((1, cols)) => text!(
                "your program printed no row of {cols} numbers.",
                "출력에 수 {cols}개로 된 줄이 없습니다."
            ),
            Some((rows, cols)) => text!(
                "your program printed no {rows} by {cols} table of numbers.",
                "출력에 {rows}행 {cols}열 배열이 없습니다."
            ),
            None => text!("your program printed no table of numbers.", "출력에 배열이 없습니다."),
        };
        let label = phrase!("No board found", "배열 없음");
        writeln!(out, "{CAUTION}{label}{CAUTION:#}: {missing}")?;
        if self.has_crashed {
            let lost = phrase!(
                "It did not end well, so any output that it was keeping for the end is lost.",
                "정상적으로 끝나지 않았으므로, 마지막에 출력하려고 모아 둔 내용이 있다면 사라졌습니다."
            );
            writeln!(out, "{lost}")?;
        }
        let labels = self.phase_labels();
        let advice = text!(
            "Add this after each phase ({phases}), with that phase's name and your variables:",
            "각 단계({phases}) 뒤에 아래 코드를 넣으세요. 제목과 변수 이름은 알맞게 바꾸세요.",
            phases = listed(&labels)
        );
        let snippet = snippets::print_a_board(self.language).replace("PHASE", labels[0].current());
        writeln!(out, "{advice}\n\n{}", textwrap::indent(&snippet, "    "))
    }

    fn write_comparison(&self, out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
        write_counts(out, comparison)?;
        let [last_match, first_difference] = output::aligned([LAST_MATCH, FIRST_DIFFERENCE]);
        if let Some(frame) = comparison.last_matched {
            writeln!(out, "{GOOD}{last_match}{GOOD:#} {}", self.describe(frame))?;
        }
        let Some(Stray { line, placing, is_backed }) = &comparison.stray else {
            return self.write_answer(out, comparison);
        };
        match placing {
            Placing::At { frame, rows } => {
                writeln!(out, "{BAD}{first_difference}{BAD:#} {}\n", self.describe(*frame))?;
                boards::write(out, rows, *line)?;
                let is_another_form =
                    comparison.matched == 0 && self.answer_is_right() == Some(true);
                let notes = [
                    self.numbering(comparison),
                    (!is_backed).then(|| self.guessed()),
                    is_another_form.then(|| text!(
                        "The answer is right, so your program may just keep its board in another form.",
                        "답은 맞았으므로, 배열을 저장하는 방식만 다른 것일 수도 있습니다."
                    )),
                    self.unprinted(comparison.last_matched.unwrap_or(0), *frame),
                ];
                notes.into_iter().try_for_each(|note| write_note(out, note))?;
                self.write_replay(out, *frame)
            }
            Placing::Ambiguous(frames) => {
                self.write_candidates(out, *line, frames)?;
                write_note(out, self.numbering(comparison))?;
                write_note(out, Some(self.how_to_label()))
            }
            Placing::PastTheEnd => {
                let label = phrase!("Too far", "멈추지 않음");
                let extra = text!(
                    "the rules end there, but your program prints another board on line {line}.",
                    "규칙대로라면 여기서 끝나는데, 출력 {line}번째 줄에 배열이 더 있습니다."
                );
                let advice =
                    phrase!("Check the condition that stops it.", "종료 조건을 확인하세요.");
                writeln!(out, "{BAD}{label}{BAD:#}: {extra}\n{advice}")?;
                write_note(out, self.numbering(comparison))
            }
        }
    }

    fn write_candidates(
        &self,
        out: &mut dyn Write,
        line: usize,
        frames: &[usize],
    ) -> io::Result<()> {
        let label = phrase!("Ambiguous", "단계 불확실");
        let doubt = text!(
            "the board on line {line} is wrong, but could belong to any of these steps:",
            "출력 {line}번째 줄의 배열이 틀렸지만, 다음 중 어느 단계의 것인지는 알 수 없습니다."
        );
        writeln!(out, "{CAUTION}{label}{CAUTION:#}: {doubt}")?;
        for &frame in frames.iter().take(MOST_CANDIDATES) {
            writeln!(out, "  {}", self.describe(frame))?;
        }
        match frames.len().saturating_sub(MOST_CANDIDATES) {
            0 => Ok(()),
            more => writeln!(out, "  {}", text!("and {more} more", "그 밖에 {more}개")),
        }
    }

    fn write_answer(&self, out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
        let one_line = |text: &str| text.split_whitespace().join(" ");
        let wrong_answer = self.answer.as_deref().filter(|_| self.answer_is_right() == Some(false));
        let wrong_answer = wrong_answer.map(|it| format!("{BAD}{}{BAD:#}", one_line(it)));
        let expected = one_line(&self.expected);
        if !self.is_all_read() {
            let label = phrase!("Cut short", "일부만 확인");
            let so_far = phrase!(
                "no difference was found in the part of the output that was read.",
                "출력 중 읽은 부분에서는 어긋난 곳을 찾지 못했습니다."
            );
            writeln!(out, "{CAUTION}{label}{CAUTION:#}: {so_far}")?;
            return write_note(
                out,
                wrong_answer.map(|actual| {
                    text!(
                        "The answer is {actual}, not {expected}.",
                        "답이 틀렸습니다. 출력한 답은 {actual}, 정답은 {expected}입니다."
                    )
                }),
            );
        }
        let Some(actual) = wrong_answer else {
            let fine = phrase!("Every board follows the rules.", "모든 배열이 규칙과 맞습니다.");
            writeln!(out, "{GOOD}{fine}{GOOD:#}")?;
            return write_note(out, self.numbering(comparison));
        };
        let wrong = text!(
            "Every board follows the rules, but the answer is {actual}, not {expected}.",
            "배열은 모두 규칙과 맞지만 답이 틀렸습니다. 출력한 답은 {actual}, 정답은 {expected}입니다."
        );
        let advice = phrase!(
            "Look at what comes after the last match: when the program stops, and how it counts the answer.",
            "마지막으로 맞은 단계 이후를 살펴보세요. 종료 조건이나 답을 구하는 부분일 수 있습니다."
        );
        writeln!(out, "{wrong}\n{advice}")?;
        write_note(out, self.numbering(comparison))?;
        self.write_replay(out, comparison.last_matched.unwrap_or(0))
    }

    fn write_replay(&self, out: &mut dyn Write, frame: usize) -> io::Result<()> {
        let Some(case) = &self.case else { return Ok(()) };
        let round = self.recording.frame(frame).round.to_string();
        let command =
            output::command(&["replay", self.problem.about().id(), case, "--round", &round]);
        writeln!(out, "\n{}", text!("Watch it: {command}", "과정 보기: {command}"))
    }

    fn numbering(&self, comparison: &Comparison) -> Option<Text> {
        let round = |number| self.recording.scene().round_title(number);
        Some(match comparison.numbering? {
            Numbering::Trusted { number } => text!(
                "The {number} in that board's title was read as {round}. If your program counts from 0, the board belongs one later.",
                "제목의 번호({number})를 1부터 센 것({round})으로 읽었습니다. 0부터 센 번호라면 그다음 차례의 배열입니다.",
                round = round(number)
            ),
            Numbering::Doubted { line, number } => text!(
                "The board on line {line} is titled as {round}, but looks like a step outside it. Your program may count in another way, such as from 0. If the title is right, that board is wrong.",
                "출력 {line}번째 줄의 배열은 제목({round})과 달리 다른 차례의 배열처럼 보입니다. 0부터 세는 등 번호를 다르게 매겼을 수 있습니다. 제목이 맞다면 이 배열은 틀렸습니다.",
                round = round(number)
            ),
        })
    }

    fn guessed(&self) -> Text {
        text!(
            "This step is a guess from how the board looks. {advice}",
            "이 단계는 배열이 닮은 정도를 보고 추정했습니다. {advice}",
            advice = self.how_to_label()
        )
    }

    fn how_to_label(&self) -> Text {
        text!(
            "To be sure, print the board after every phase, under that phase's name: {phases}.",
            "확실히 하려면 단계({phases})마다 그 이름을 제목으로 붙여 배열을 출력하세요.",
            phases = listed(&self.phase_labels())
        )
    }

    /// The fault may lie in any phase since the last board that matched.
    fn unprinted(&self, matched: usize, differing: usize) -> Option<Text> {
        let between = (matched + 1..differing).map(|index| self.recording.frame(index));
        let changing = between.filter(|frame| frame.changes().len() > 0);
        let labels = changing.map(|frame| frame.phase_info.label).unique().collect_vec();
        (!labels.is_empty()).then(|| {
            text!(
                "The fault may also be in an earlier phase that printed no board: {phases}.",
                "배열을 출력하지 않은 앞 단계({phases})에서 이미 틀렸을 수도 있습니다.",
                phases = listed(&labels)
            )
        })
    }

    fn phase_labels(&self) -> Vec<Phrase> {
        phases_to_print(self.problem).iter().map(|phase| phase.label).collect()
    }

    fn describe(&self, frame: usize) -> String {
        let frame = self.recording.frame(frame);
        if frame.round == 0 {
            return phrase!("the start", "처음 상태").to_string();
        }
        let round = self.recording.scene().round_title(frame.round);
        format!("{round}, {} ({})", frame.phase_info.label, frame.caption_in(Locale::current()))
    }
}

fn write_counts(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let Comparison { boards, matched, skipped, .. } = *comparison;
    let stream = STREAMS[comparison.stream];
    let read = text!(boards =>
        "Read 1 board from {stream}; {matched} matched.",
        "Read {boards} boards from {stream}; {matched} matched.",
        "{stream}에서 배열 {boards}개를 읽었고, {matched}개가 규칙과 맞습니다."
    );
    writeln!(out, "{read}")?;
    if skipped == 0 {
        return Ok(());
    }
    let passed_over = text!(skipped =>
        "1 looked like a repeat or some other table, and was skipped.",
        "{skipped} looked like repeats or other tables, and were skipped.",
        "{skipped}개는 중복이거나 다른 배열로 보여 건너뛰었습니다."
    );
    writeln!(out, "{passed_over}")
}

fn write_note(out: &mut dyn Write, note: Option<Text>) -> io::Result<()> {
    note.iter().try_for_each(|note| writeln!(out, "\n{}", output::paragraph("", &note.to_string())))
}

fn listed(labels: &[Phrase]) -> Text {
    Text::build(&|_| labels.iter().join(", "))
}
