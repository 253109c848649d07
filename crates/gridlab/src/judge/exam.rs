//! What a report says of several cases in one input.

use std::io::{self, Write};

use bilingual::{Text, text};
use lab_engine::habits::Together;

/// How many such inputs were passed, if any were run.
pub fn write_acceptance(
    out: &mut dyn Write,
    &Together { inputs, .. }: &Together,
) -> io::Result<()> {
    let passed = text!(
        inputs => "It also passed 1 input that holds several cases.",
        "It also passed {inputs} inputs that each hold several cases.",
        "여러 케이스를 한꺼번에 넣은 입력 {inputs}개도 통과했습니다."
    );
    if inputs > 0 { writeln!(out, "{passed}") } else { Ok(()) }
}

/// What comes before such an input that fails, after `cases` passed alone.
pub fn write_origin(out: &mut dyn Write, cases: usize) -> io::Result<()> {
    let failed = text!(
        "It passed {cases} cases one at a time, but fails when one input holds several.",
        "케이스 {cases}개를 하나씩 주면 모두 통과하지만, 한 입력에 여러 개를 넣으면 틀립니다."
    );
    writeln!(out, "{failed}")
}

/// What such a failure means.
pub fn note(Together { failure, repeats, .. }: &Together) -> Option<Text> {
    let count = failure.as_ref()?.cases.len();
    Some(match repeats {
        true => text!(
            "Each of the {count} cases in this input passes alone, so one of them leaves something \
             behind that spoils the next. At the start of each case, reset every array, list and \
             counter that outlives it, and read all of a case's input even when the answer is \
             known early.",
            "이 입력의 케이스 {count}개는 따로 실행하면 모두 통과합니다. 앞 케이스가 남긴 것이 다음 \
             케이스에 영향을 주고 있습니다. 케이스를 시작할 때마다 전역 배열, 리스트, 변수를 모두 \
             초기화하고, 답이 일찍 나오더라도 그 케이스의 입력은 끝까지 읽으세요."
        ),
        false => text!(
            "Each of the {count} cases in this input passes alone, and together they fail only \
             sometimes. Look for a variable that is read before it is set, or an index out of bounds.",
            "이 입력의 케이스 {count}개는 따로 실행하면 모두 통과하고, 함께 넣어도 가끔만 틀립니다. \
             초기화하지 않은 변수나 범위를 벗어난 인덱스가 있는지 확인해 보세요."
        ),
    })
}
