//! What building a program found: advice on it, and why it does not compile.

use bilingual::{Text, text};
use lab_engine::Excess;
use lab_host::{Advice, CompileError, Language};
use user_files::text::escape;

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
        Advice::NoMain(Language::Java) => text!(
            "There is no `main` for Java to start from. Put `public static void main(String[] \
             args)` in class Main.",
            "Java가 실행을 시작할 `main` 메서드가 없습니다. Main 클래스에 `public static void \
             main(String[] args)` 메서드를 작성하세요."
        ),
        Advice::NoMain(_) => text!(
            "There is no `main` for the program to start from. Write `int main(void)`, or check \
             its spelling.",
            "실행을 시작할 `main` 함수가 없습니다. `int main(void)` 함수를 작성하거나 철자를 확인하세요."
        ),
        Advice::Bundle => text!(
            "It uses grid-core, so submit what `gridlab bundle` makes of it.",
            "grid-core를 쓰는 코드이므로 `gridlab bundle` 명령으로 합친 파일을 제출하세요."
        ),
        Advice::CannotBundle(why) => text!("At {why}.", "{why}."),
    };
    Text::build(&|locale| escape(sentence.get(locale)))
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
