//! How a run ended.

use bilingual::{Text, text};
use lab_engine::{Ending, Excess, Exit};
use lab_host::{Crash, Limits, MOST_PROCESSES, Program, STDERR_BYTES};

use crate::output::{size, time};

/// What went wrong with a run, if anything did.
pub fn trouble(ending: Ending, limits: Limits) -> Option<Text> {
    Some(match (ending.excess, ending.exit) {
        (Some(Excess::Time), _) if ending.waited > ending.elapsed / 2 => text!(
            "It was still running after {limit}, and spent most of that waiting, not computing. \
             Look for a sleep, or a wait for something that never comes.",
            "프로그램이 {limit} 안에 끝나지 않았고, 그 시간의 대부분은 계산하지 않고 기다렸습니다. \
             sleep 호출이나 끝나지 않는 대기가 있는지 확인하세요.",
            limit = time(limits.time)
        ),
        (Some(Excess::Time), _) => text!(
            "It was still running after {limit}.",
            "프로그램이 {limit} 안에 끝나지 않았습니다.",
            limit = time(limits.time)
        ),
        (Some(Excess::Memory), _) => text!(
            "It used {peak} of memory, and the limit is {limit}.",
            "메모리를 {peak} 사용했습니다. 제한은 {limit}입니다.",
            peak = size(ending.peak_bytes),
            limit = size(limits.memory_bytes)
        ),
        (Some(Excess::Output), _) => text!(
            "It printed too much. The limit is {stdout} on standard output, and {stderr} on \
             standard error.",
            "출력이 너무 많습니다. 표준 출력은 {stdout}, 표준 에러는 {stderr}까지 쓸 수 있습니다.",
            stdout = size(limits.output_bytes),
            stderr = size(STDERR_BYTES)
        ),
        (Some(Excess::Processes), _) => text!(
            "It started more than {MOST_PROCESSES} processes.",
            "프로세스를 {MOST_PROCESSES}개보다 많이 만들었습니다."
        ),
        (None, Exit::Code(0)) => return None,
        (None, exit) => match (lab_host::crash(exit), exit) {
            (Some(known), _) => crash(known),
            (None, Exit::Code(code)) => text!(
                "It ended with exit status {code}.",
                "프로그램이 비정상 종료했습니다. 종료 코드는 {code}입니다."
            ),
            (None, Exit::Signal(signal)) => text!(
                "It ended with signal {signal}.",
                "프로그램이 {signal}번 시그널을 받고 종료했습니다."
            ),
        },
    })
}

/// What in the source made a run end as it did, where that is certain.
pub fn cause(program: &Program, ending: Ending) -> Option<Text> {
    let (line, status) = program.source.as_ref()?.void_main(ending)?;
    Some(text!(
        "Line {line} declares `void main`, so the exit status is whatever happened to be left \
         over: here, {status}. The judge calls any status but 0 a runtime error. Write `int main`, \
         and end it with `return 0;`.",
        "{line}번째 줄에서 `void main`으로 선언해 종료 코드가 임의의 값이 됩니다. 이번에는 \
         {status}입니다. 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 처리합니다. `int main`으로 \
         바꾸고 `return 0;`으로 끝내세요."
    ))
}

fn crash(crash: Crash) -> Text {
    match crash {
        Crash::Segmentation => text!(
            "It ended with a segmentation fault: a bad index or pointer, or a full stack.",
            "세그멘테이션 오류(SIGSEGV)로 종료했습니다. 주로 인덱스나 포인터가 잘못되었거나 스택이 \
             넘칠 때 생깁니다."
        ),
        Crash::Arithmetic => text!(
            "It ended with an arithmetic fault (SIGFPE), usually a division by zero.",
            "산술 오류(SIGFPE)로 종료했습니다. 주로 0으로 나눌 때 생깁니다."
        ),
        Crash::Abort => text!(
            "It ended with an abort (SIGABRT): an uncaught exception, a failed assertion or a \
             damaged heap.",
            "실행이 중단되었습니다(SIGABRT). 주로 처리하지 않은 예외, assert 실패, 힙 손상 때문에 \
             생깁니다."
        ),
        Crash::Trap => text!(
            "It ended with a trap, often from a function that ends without its return value.",
            "트랩으로 종료했습니다. 값을 반환해야 하는 함수가 return 없이 끝날 때 자주 생깁니다."
        ),
        Crash::AccessViolation => text!(
            "It ended with an access violation: a bad index or pointer.",
            "액세스 위반으로 종료했습니다. 주로 인덱스나 포인터가 잘못되었을 때 생깁니다."
        ),
        Crash::DivisionByZero => {
            text!("It ended with a division by zero.", "0으로 나누다가 종료했습니다.")
        }
        Crash::StackOverflow => {
            text!("It ended with a stack overflow.", "스택 오버플로로 종료했습니다.")
        }
        Crash::Exception(code) => {
            text!("It ended with exception {code:#X}.", "{code:#X} 예외로 종료했습니다.")
        }
    }
}
