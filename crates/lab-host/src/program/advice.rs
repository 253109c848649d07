//! Habits of real solutions that fail on the judge.

use lab_kit::Text;
use regex_lite::Regex;

use super::{Language, java};

/// Something to change or choose before submitting. Names in it are not yet escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The line that declares this Java package must go.
    DeletePackage(String),
    /// This Java class must be called `Main`.
    RenameClass(String),
    /// This Java class must not be public.
    HideClass(String),
    /// It builds only as C++20.
    ChooseCpp20,
    /// It uses something that only Microsoft's compiler has.
    MicrosoftOnly {
        /// A function, type or header.
        name: String,
        /// What GCC has in its place, if anything.
        instead: Option<String>,
    },
    /// It has no `main` to start from in this language.
    NoMain(Language),
    /// It uses grid-core, and so must be bundled.
    Bundle,
    /// The bundler refused it, in these words.
    CannotBundle(Text),
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// What the judge would refuse in a Java file that may run here.
pub fn java(outline: &java::Outline, compiles: bool) -> Vec<Advice> {
    let package = outline.package.clone().map(Advice::DeletePackage);
    let misnamed = |class: &Option<String>| class.clone().filter(|name| name != "Main");
    let main = misnamed(&outline.main_class).map(Advice::RenameClass);
    let class = match outline.main_class {
        Some(_) => main.or(misnamed(&outline.public_class).map(Advice::HideClass)),
        // A syntax error may be all that hides it.
        None => compiles.then_some(Advice::NoMain(Language::Java)),
    };
    package.into_iter().chain(class).collect()
}

/// Hints for a C or C++ compiler's `message`.
pub fn compile_error(message: &str) -> Vec<Advice> {
    let errors = message
        .lines()
        .filter(|line| line.contains("error") || line.contains("undefined reference"));
    let errors = errors.collect::<Vec<_>>().join("\n");
    let microsoft = pattern(
        r"\b(\w+_s|__int64|_?getch|_itoa|_countof|(conio|windows|stdafx|pch|tchar|intrin)\.h)\b",
    );
    let microsoft = microsoft.find(&errors).map(|found| {
        let name = found.as_str();
        let instead = name.strip_suffix("_s").or((name == "__int64").then_some("long long"));
        Advice::MicrosoftOnly { name: name.into(), instead: instead.map(String::from) }
    });
    let no_main = pattern(r#"undefined reference to .(main|WinMain(@16)?)\W|"_main", referenced"#);
    let no_main = no_main.is_match(message).then_some(Advice::NoMain(Language::C));
    microsoft.into_iter().chain(no_main).collect()
}

/// Whether a C++ compiler's `message` says that it has no `<bits/stdc++.h>`.
pub fn lacks_bits_header(message: &str) -> bool {
    pattern(r"(?m)^\S.*\.\w+:\d+:\d+: fatal error: '?bits/stdc\+\+\.h('|:) ").is_match(message)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn microsofts(name: &str, instead: &str) -> Advice {
        Advice::MicrosoftOnly { name: name.into(), instead: Some(instead.into()) }
    }

    #[rstest]
    #[case("(.text+0x17): undefined reference to `main'", Advice::NoMain(Language::C))]
    #[case(
        "a.cpp:4:3: error: 'scanf_s' was not declared in this scope",
        microsofts("scanf_s", "scanf")
    )]
    #[case("a.c:(.text+0x1): undefined reference to `printf_s'", microsofts("printf_s", "printf"))]
    #[case("a.cpp:1:1: error: '__int64' does not name a type", microsofts("__int64", "long long"))]
    fn compile_errors_get_a_hint(#[case] message: &str, #[case] hint: Advice) {
        assert_eq!(compile_error(message), [hint]);
    }

    #[rstest]
    #[case("a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found", true)]
    #[case("a.cpp:1:10: fatal error: bits/stdc++.h: No such file or directory", true)]
    #[case("a.cpp:1:10: fatal error: bit/stdc++.h: No such file or directory", false)]
    fn a_missing_header_is_told_from_a_misspelt_one(#[case] message: &str, #[case] lacks: bool) {
        assert_eq!(lacks_bits_header(message), lacks);
    }
}
