//! The sentences for what lab-host reports: its failures, its advice, and how a run ended.
//!
//! All but the errors are returned escaped.

use anyhow::anyhow;
use bilingual::{Text, text};
use itertools::Itertools;
use lab_engine::{Ending, Excess, Exit};
use lab_host::{
    Advice, Chore, CompileError, Crash, Error, Limits, MOST_PROCESSES, Program, STDERR_BYTES,
};
use user_files::text::{escape, path};

use crate::Interrupted;
use crate::output::{size, time};

pub fn failure(error: Error) -> anyhow::Error {
    anyhow!(match error {
        Error::Interrupted => return Interrupted.into(),
        Error::Refused(chore, cause) => return anyhow!(cause).context(refused(chore)),
        Error::Other(error) => return error,
        Error::UnknownLanguage(file) => text!(
            "cannot tell the language of {file}. Name it .c, .cpp, .java, .py, .js or .rs, or give \
             --lang; for any other language, build it and use --run",
            "{file} 파일의 언어를 알 수 없습니다. 확장자를 .c, .cpp, .java, .py, .js, .rs 중 하나로 \
             바꾸거나 --lang 옵션을 쓰세요. 그 밖의 언어는 직접 빌드한 뒤 --run 옵션으로 실행하세요",
            file = path(&file)
        ),
        Error::MissingTool(language, names) => text!(
            "{language} needs {tools}, which is not on the PATH. Install it, or use --run",
            "{language} 코드에 필요한 {tools} 명령이 PATH에 없습니다. 설치하거나 --run 옵션을 쓰세요",
            language = language.name(),
            tools = Text::build(&|_| names.iter().join(&text!(" or ", " 또는 ").to_string()))
        ),
        Error::EmptyCommand => text!("--run is empty", "--run 옵션의 명령이 비어 있습니다"),
        Error::OpenQuote => text!(
            "--run has a quote that is never closed",
            "--run 옵션의 명령에 닫히지 않은 따옴표가 있습니다"
        ),
        Error::NeedsShell => text!(
            "--run starts no shell, so it has no pipes or redirection; wrap those in sh -c \"…\"",
            "--run 옵션은 셸을 거치지 않으므로 파이프와 리다이렉션을 쓸 수 없습니다. 필요하면 \
             sh -c \"…\" 안에 넣으세요"
        ),
        Error::NoSuchProgram { name, is_a_file: false } =>
            text!("cannot find a program called {name:?}", "{name:?} 프로그램을 찾을 수 없습니다"),
        Error::NoSuchProgram { name, is_a_file: true } => text!(
            "cannot find a program called {name:?}; for the file here, make it executable and \
             write ./{name}",
            "{name:?} 프로그램을 찾을 수 없습니다. 현재 폴더의 파일이라면 실행 권한을 주고 ./{name} \
             형태로 적으세요"
        ),
        Error::DiskFull => text!(
            "the disk that holds the temporary folder {folder} is full. Free some space and try again",
            "임시 폴더({folder})가 있는 디스크에 공간이 부족합니다. 공간을 확보한 뒤 다시 실행하세요",
            folder = path(&std::env::temp_dir())
        ),
        Error::Killed(program, Exit::Signal(signal)) => text!(
            "{name} was killed by signal {signal}, which gridlab did not send. The usual cause is \
             that the machine ran out of memory: close other programs or lower --jobs, and try again",
            "{name} 프로세스가 gridlab이 보내지 않은 {signal}번 시그널로 강제 종료되었습니다. 주로 \
             컴퓨터의 메모리가 부족할 때 생깁니다. 다른 프로그램을 닫거나 --jobs 값을 낮추고 다시 실행하세요",
            name = path(program.file_name().unwrap_or_default().as_ref())
        ),
        Error::Killed(program, Exit::Code(code)) => text!(
            "Windows ended {name} with status {code:#X}. The usual causes are a missing DLL and a \
             machine that is out of memory",
            "Windows가 {name} 프로세스를 종료했습니다. 상태 코드는 {code:#X}입니다. 주로 DLL이 없거나 \
             컴퓨터의 메모리가 부족할 때 생깁니다",
            name = path(program.file_name().unwrap_or_default().as_ref())
        ),
        Error::Starved(age) => text!(
            "this machine is too busy to time a program: one run was held up for most of {age}. \
             Close other programs and try again",
            "컴퓨터가 너무 바빠 실행 시간을 잴 수 없습니다. 실행 하나가 {age} 동안 거의 진행되지 \
             못했습니다. 다른 프로그램을 닫고 다시 실행하세요",
            age = time(age)
        ),
        Error::WardenKilled => text!(
            "the process that watches the program was killed",
            "프로그램을 감시하던 프로세스가 강제 종료되었습니다"
        ),
    })
}

fn refused(chore: Chore) -> Text {
    match chore {
        Chore::MakeScratch => {
            text!("cannot make a temporary folder", "임시 폴더를 만들 수 없습니다")
        }
        Chore::Create(it) => {
            text!("cannot create {it}", "{it} 폴더를 만들 수 없습니다", it = path(&it))
        }
        Chore::Write(it) => {
            text!("cannot write {it}", "{it} 파일을 쓸 수 없습니다", it = path(&it))
        }
        Chore::StartWarden => text!("cannot start a process", "프로세스를 시작할 수 없습니다"),
        Chore::Run(it) => {
            text!("cannot run {it}", "{it} 파일을 실행할 수 없습니다", it = path(&it))
        }
        Chore::ReadOutput => {
            text!("cannot read the program's output", "프로그램의 출력을 읽을 수 없습니다")
        }
    }
}

pub fn advice(advice: &Advice) -> Text {
    let sentence = match advice {
        Advice::DeletePackage(name) => text!(
            "Before submitting, delete the line `package {name};`.",
            "제출하기 전에 `package {name};` 줄을 지우세요."
        ),
        Advice::RenameClass(name) => text!(
            "Before submitting, rename class {name} to Main.",
            "제출하기 전에 {name} 클래스의 이름을 Main으로 바꾸세요."
        ),
        Advice::HideClass(name) => text!(
            "Before submitting, remove `public` from class {name}.",
            "제출하기 전에 {name} 클래스에서 `public`을 지우세요."
        ),
        Advice::ChooseCpp20 => text!(
            "It needs C++20, so choose that when submitting.",
            "C++17로는 컴파일되지 않습니다. 제출할 때 언어를 C++20으로 고르세요."
        ),
        Advice::MicrosoftOnly { name, instead: Some(instead) } => text!(
            "{name} exists only in Microsoft's compiler, and the judge uses GCC: use {instead}.",
            "채점 서버는 GCC를 쓰는데, 이 코드에는 Microsoft 컴파일러 전용 기능이 있습니다. 이렇게 \
             바꾸세요: {name} → {instead}"
        ),
        Advice::MicrosoftOnly { name, instead: None } => text!(
            "{name} exists only in Microsoft's compiler, and the judge uses GCC: leave it out.",
            "채점 서버는 GCC를 쓰는데, 이 코드에는 Microsoft 컴파일러 전용 기능이 있습니다. {name} \
             없이 작성하세요."
        ),
        Advice::NoBitsHeader => text!(
            "The judge's GCC has <bits/stdc++.h>, but this compiler does not (Apple's clang never \
             has). Include the standard headers by name, or install GCC.",
            "<bits/stdc++.h> 헤더는 채점 서버의 GCC에는 있지만 이 컴파일러에는 없습니다(Apple의 \
             clang에는 원래 없습니다). 표준 헤더를 하나씩 포함하거나 GCC를 설치하세요."
        ),
        Advice::Bundle => text!(
            "It uses grid-core, so submit what `gridlab bundle` makes of it.",
            "grid-core를 쓰는 코드이므로 `gridlab bundle` 명령으로 합친 파일을 제출하세요."
        ),
        Advice::CannotBundle(why) => text!("At {why}.", "{why}."),
    };
    Text::build(&|locale| escape(sentence.get(locale)))
}

/// Names a line that explains any failure at all, if the program has one.
pub fn likely_cause(program: &Program) -> Option<Text> {
    let source = program.source.as_ref()?;
    let number = source.local_file_line()?;
    Some(text!(
        "Likely cause: line {number} uses a local file, but the judge uses standard input and \
         output: {line}",
        "채점은 표준 입출력으로 하는데 {number}번째 줄에서 로컬 파일을 사용합니다. 이 줄이 원인일 \
         가능성이 높습니다: {line}",
        line = source.line(number)
    ))
}

/// The compiler's own words, or why it had none.
pub fn compile_error(error: &CompileError) -> Text {
    match error {
        CompileError::Refused(message) => Text::of(message),
        CompileError::Stopped(Excess::Processes) => text!(
            "The compiler was stopped at its limit on processes.",
            "컴파일러가 프로세스를 너무 많이 만들어 중단했습니다."
        ),
        CompileError::Stopped(Excess::Memory) => text!(
            "The compiler was stopped at its limit on memory.",
            "컴파일러가 메모리를 너무 많이 써서 중단했습니다."
        ),
        CompileError::Stopped(Excess::Output) => text!(
            "The compiler was stopped at its limit on output.",
            "컴파일러의 출력이 너무 많아 중단했습니다."
        ),
        CompileError::Stopped(Excess::Time) => text!(
            "The compiler was stopped at its limit on time.",
            "컴파일이 너무 오래 걸려 중단했습니다."
        ),
    }
}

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
