//! The arguments that name a user's program, for every command that runs one.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use bilingual::text;
use bilingual_cli::{help, whole_number};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use lab_host::{Language, Limits, Pool, Program};
use lab_kit::About;
use user_files::text::argument;

use crate::words;

/// How to build and run a program, for every command that does.
#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[arg(help = help!(
        "Run this command in place of a FILE. It is split into words; no shell is involved",
        "FILE 대신 이 명령을 실행합니다. 셸을 거치지 않고 단어로만 나눕니다"
    ))]
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,
    #[arg(help = help!(
        "The language, where the file's extension or the command does not tell",
        "확장자나 명령으로 알 수 없을 때 지정하는 프로그래밍 언어"
    ))]
    #[arg(long, value_parser = language())]
    lang: Option<Language>,
    #[arg(help = help!(
        "The time allowed for one case [default: the judge's, for the language]",
        "케이스 하나의 시간 제한 [기본값: 채점 서버의 언어별 제한]"
    ))]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(help = help!(
        "The memory allowed [default: the judge's, for the language]",
        "메모리 제한 [기본값: 채점 서버의 언어별 제한]"
    ))]
    #[arg(long, value_name = "MB", value_parser = whole_number(1..=65_536u64))]
    memory_limit: Option<u64>,
}

/// The names that clap knows those by.
pub const FLAGS: [&str; 4] = ["run", "lang", "time_limit", "memory_limit"];

/// The values of `--lang`, each with its other spellings.
const LANGUAGES: [(Language, &str, &[&str]); 7] = [
    (Language::C, "c", &[]),
    (Language::Cpp, "cpp", &["c++"]),
    (Language::Java, "java", &[]),
    (Language::Python, "python", &[]),
    (Language::Pypy, "pypy", &[]),
    (Language::Node, "node", &["javascript", "js"]),
    (Language::Rust, "rust", &[]),
];

fn language() -> impl TypedValueParser<Value = Language> {
    let values = LANGUAGES.map(|(_, name, others)| PossibleValue::new(name).aliases(others));
    PossibleValuesParser::new(values.clone()).map(move |typed| {
        let place = values.iter().position(|value| value.matches(&typed, false));
        LANGUAGES[place.expect("clap has checked it")].0
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(help!(
        "expected a number of seconds from 0.01 to 600",
        "0.01 이상 600 이하의 초 단위 수여야 합니다"
    ))
}

impl Options {
    /// Builds `file` in the pool's folder, or looks up the `--run` command.
    pub fn prepare(&self, file: Option<&Path>, pool: &Pool, sanitize: bool) -> Result<Program> {
        let program = match (file, &self.run) {
            (Some(file), None) => Program::from_file(file, self.lang, pool, sanitize),
            (None, Some(command)) => Program::from_command(command, self.lang),
            _ => bail!(text!(
                "give either a FILE or --run COMMAND",
                "FILE과 --run COMMAND 중 하나만 지정하세요"
            )),
        };
        program.map_err(words::failure)
    }

    /// The judge's limits, but for those that the user has set.
    pub fn limits(&self, program: &Program, about: &About) -> Limits {
        let judges = program.limits(about);
        Limits {
            time: self.time_limit.unwrap_or(judges.time),
            memory_bytes: self.memory_limit.map_or(judges.memory_bytes, |mb| mb << 20),
            ..judges
        }
    }

    /// The arguments that name this program again.
    pub fn arguments(&self, file: Option<&Path>) -> Vec<String> {
        let language = LANGUAGES.iter().find(|&&(language, ..)| Some(language) == self.lang);
        let flags = [
            ("--run", self.run.clone()),
            ("--lang", language.map(|&(_, name, _)| name.into())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        let flags =
            flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten();
        file.map(argument).into_iter().chain(flags).collect()
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("c", Language::C, "c")]
    #[case("c++", Language::Cpp, "cpp")]
    #[case("js", Language::Node, "node")]
    #[case("rust", Language::Rust, "rust")]
    fn any_spelling_of_a_language_is_read_and_the_first_is_written(
        #[case] typed: &str,
        #[case] language: Language,
        #[case] written: &str,
    ) {
        let command = Options::augment_args(Command::new("a"));
        let matches = command.get_matches_from(["a", "--lang", typed]);
        let options = Options::from_arg_matches(&matches).unwrap();
        assert_eq!(options.lang, Some(language));
        assert_eq!(options.arguments(None), ["--lang", written]);
    }
}
