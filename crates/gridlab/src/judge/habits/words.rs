//! What was set aside, how, and what to change before submitting.

use bilingual::{Text, text};
use itertools::{Itertools, chain};
use lab_engine::habits::{Debugging, End, Habits, Label, Place};
use lab_host::Source;
use lab_host::local_file::{self, INPUT, OUTPUT, Use};
use user_files::text::{decode, escape};

use super::{Habit, SetAside};
use crate::judge::judged::Judged;

impl SetAside {
    /// What the second verdict is a verdict on.
    pub fn subject(&self) -> Text {
        text!(
            "its logic, setting aside {habits}",
            "{habits} 문제를 제외하고 채점한 로직",
            habits = Text::build(&|_| self.names().iter().map(|(_, name)| name).join(", "))
        )
    }

    /// `source` is the user's own.
    pub fn notes(&self, judged: &Judged, source: Option<&Source>) -> Vec<Text> {
        let has_exam_form = self.habits.iter().any(|it| matches!(it, Habit::ExamForm));
        let debugging = self.habits.iter().find_map(|habit| match habit {
            Habit::DebugOutput(debugging, lines) => Some(extra_output(debugging, source, lines)),
            _ => None,
        });
        chain!(
            judged.files.input.then(|| input_file(source)),
            judged.files.output.then(|| output_file(source)),
            has_exam_form.then(|| exam_form(&judged.habits)),
            debugging,
            self.is_drowned.then(drowned)
        )
        .collect()
    }
}

fn input_file(source: Option<&Source>) -> Text {
    match source {
        Some(source) => text!(
            "It reads a local file, but the judge gives the input on standard input. To test the \
             logic, each case was put in such a file, in gridlab's own folder. Change this before \
             submitting:{lines}",
            "채점 서버는 입력을 표준 입력으로 주는데, 이 코드는 로컬 파일을 읽습니다. 로직을 확인하려고 \
             gridlab의 임시 폴더에 파일을 만들어 케이스를 넣었습니다. 제출하기 전에 고치세요:{lines}",
            lines = quote(source, &local_file::lines(source, Use::Read))
        ),
        None => text!(
            "It reads the local file {INPUT}, but the judge gives the input on standard input. To \
             test the logic, it was run in gridlab's own folder with each case in that file. Read \
             standard input before submitting.",
            "채점 서버는 입력을 표준 입력으로 주는데, 이 프로그램은 {INPUT} 파일을 읽습니다. 로직을 \
             확인하려고 gridlab의 임시 폴더에서 그 파일에 케이스를 넣고 실행했습니다. 제출하기 전에 \
             표준 입력을 읽도록 고치세요."
        ),
    }
}

fn output_file(source: Option<&Source>) -> Text {
    match source {
        Some(source) => text!(
            "It writes its answer to a local file, but the judge reads standard output. Change \
             this before submitting:{lines}",
            "채점 서버는 표준 출력을 읽는데, 이 코드는 답을 로컬 파일에 씁니다. 제출하기 전에 고치세요:{lines}",
            lines = quote(source, &local_file::lines(source, Use::Write))
        ),
        None => text!(
            "It writes its answer to the local file {OUTPUT}, but the judge reads standard output. \
             Print it there before submitting.",
            "채점 서버는 표준 출력을 읽는데, 이 프로그램은 답을 {OUTPUT} 파일에 씁니다. 제출하기 전에 \
             표준 출력에 쓰도록 고치세요."
        ),
    }
}

fn exam_form(habits: &Habits) -> Text {
    match (habits.counts, habits.label) {
        (false, _) => text!(
            "It prints `#1` before the answer, as in the exam. The online judge wants the answer \
             alone, so remove that before submitting.",
            "시험에서처럼 답 앞에 `#1`을 출력합니다. 채점 서버에는 답만 출력해야 하므로 제출하기 전에 \
             지우세요."
        ),
        (true, Label::Refused) => text!(
            "It reads a count of cases first, as in the exam, so each case was given after a line \
             that holds 1. The online judge gives one case with no count: remove that read and its \
             loop before submitting.",
            "시험에서처럼 테스트 케이스의 수를 먼저 읽으므로, 각 케이스 앞에 1을 한 줄 넣어 \
             실행했습니다. 채점 서버는 케이스 하나만 주므로, 제출하기 전에 그 수를 읽는 부분과 반복문을 \
             지우세요."
        ),
        (true, _) => text!(
            "It is in the exam's form, with a count of cases first and `#1` before the answer, so \
             each case was given after a line that holds 1. For the online judge, remove the count \
             and the `#1`. For the exam, add --form exam, which also puts several cases in one input.",
            "테스트 케이스의 수를 먼저 읽고 답 앞에 `#1`을 출력하는 시험 형식이므로, 각 케이스 앞에 1을 \
             한 줄 넣어 실행했습니다. 채점 서버에 제출하려면 이 두 부분을 지우세요. 시험을 준비한다면 \
             --form exam 옵션을 붙이세요. 한 입력에 여러 케이스를 넣어서도 채점합니다."
        ),
    }
}

fn extra_output(debugging: &Debugging, source: Option<&Source>, lines: &[usize]) -> Text {
    let place = place(&debugging.place);
    match source.filter(|_| !lines.is_empty()) {
        Some(source) => text!(
            "It prints more than the answer. {place} Before submitting, remove these prints or \
             send them to standard error:{lines}",
            "답 외의 내용도 출력합니다. {place} 제출하기 전에 다음 출력문을 지우거나 표준 에러로 \
             보내세요:{lines}",
            lines = quote(source, lines)
        ),
        None => text!(
            "It prints more than the answer. {place} Before submitting, remove the rest or send it \
             to standard error. It looks like this: {extra}",
            "답 외의 내용도 출력합니다. {place} 제출하기 전에 나머지 출력을 지우거나 표준 에러로 \
             보내세요. 예를 들면 이런 출력입니다: {extra}",
            extra = debugging.extra.iter().map(|line| code(line)).join(", ")
        ),
    }
}

fn place(place: &Place) -> Text {
    match (&place.after, place.end) {
        _ if place.is_scattered() => text!(
            "The lines that look like an answer's were taken as the answer.",
            "답의 형식에 맞는 줄들을 답으로 보았습니다."
        ),
        (Some(label), _) => text!(
            "What follows {label} was taken as the answer.",
            "{label} 뒤에 오는 값을 답으로 보았습니다.",
            label = code(label)
        ),
        (None, End::First) => text!(
            "The first thing that looks like an answer was taken as the answer.",
            "답의 형식에 맞는 출력 중 처음 것을 답으로 보았습니다."
        ),
        (None, End::Last) => text!(
            "The last thing that looks like an answer was taken as the answer.",
            "답의 형식에 맞는 출력 중 마지막 것을 답으로 보았습니다."
        ),
    }
}

fn drowned() -> Text {
    text!(
        "On a large case it printed so much that it had to be stopped, so that case and any after \
         it say nothing of its logic. Remove the prints and judge again.",
        "큰 케이스에서 출력이 너무 많아 실행을 중단했으므로, 그 케이스부터는 로직을 확인하지 \
         못했습니다. 출력문을 지우고 다시 채점하세요."
    )
}

/// Lines of the source, each on a line of its own.
fn quote(source: &Source, numbers: &[usize]) -> Text {
    let line = |&number: &usize| {
        text!("line {number}: {line}", "{number}번째 줄: {line}", line = source.line(number))
    };
    Text::build(&|_| numbers.iter().map(|number| format!("\n  {}", line(number))).collect())
}

fn code(printed: &[u8]) -> String {
    format!("`{}`", escape(decode(printed).chars().take(40).collect::<String>()))
}
