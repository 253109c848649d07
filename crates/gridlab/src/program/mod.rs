//! A user's program, from a source file or a command to something that can be run.

mod advice;
mod compile;
mod java;
mod language;
mod mask;
mod source;
mod tools;

use std::env;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use lab_kit::About;
pub use language::Language;
pub use source::Source;

use crate::process::{Launch, Limits, Pool};
use crate::{platform, text};

/// How to build and run a program, for every command that does.
#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Run this command in place of a FILE. It is split into words; no shell is involved
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,
    /// The language, where the file's extension or the command does not tell
    #[arg(long)]
    lang: Option<Language>,
    /// The time allowed for one case [default: the judge's, for the language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory allowed [default: the judge's, for the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=65_536))]
    memory_limit: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 600")
}

/// An answer is a line or two, so this leaves room for plenty of debugging prints.
const OUTPUT_BYTES: u64 = 1 << 20;

pub struct Program {
    /// What the user called it, already escaped.
    pub name: String,
    pub language: Option<Language>,
    pub source: Option<Source>,
    pub limits: Limits,
    /// What to change or choose before submitting.
    pub advice: Vec<String>,
    pub build: Result<Build, CompileError>,
}

pub struct Build {
    pub launch: Launch,
    /// The same C or C++ program with checks for bad indices and undefined behaviour.
    pub sanitized: Option<Launch>,
}

/// The compiler's message, already escaped.
pub struct CompileError(pub String);

impl Options {
    /// Builds `file` in the pool's folder, or looks up the `--run` command.
    pub fn prepare(
        &self,
        file: Option<&Path>,
        about: &About,
        pool: &Pool,
        sanitize: bool,
    ) -> Result<Program> {
        let mut advice = Vec::new();
        let (name, language, source, build) = match (file, &self.run) {
            (Some(file), None) => {
                let source = Source::read(file, self.lang)?;
                let build = compile::build(&source, pool, sanitize, &mut advice)?;
                (source.name.clone(), Some(source.language), Some(source), build)
            }
            (None, Some(command)) => {
                let launch = look_up(command)?;
                let language = self.lang.or(Language::of_interpreter(launch.words[0].as_ref()));
                (text::escape(command), language, None, Ok(Build { launch, sanitized: None }))
            }
            _ => bail!("give either a FILE or --run COMMAND"),
        };
        let (time, memory_mb) = language.unwrap_or(Language::Cpp).allowance(about);
        let limits = Limits {
            time: self.time_limit.unwrap_or(time),
            memory_bytes: self.memory_limit.unwrap_or(memory_mb) << 20,
            output_bytes: OUTPUT_BYTES,
        };
        Ok(Program { name, language, source, limits, advice, build })
    }

    /// The arguments that name this program again.
    pub fn arguments(&self, file: Option<&Path>) -> Vec<String> {
        let flags = [
            ("--run", self.run.clone()),
            ("--lang", self.lang.map(Language::flag)),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        let flags =
            flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten();
        file.map(text::argument).into_iter().chain(flags).collect()
    }
}

impl Program {
    /// A message from the program or its runtime, escaped, and naming the user's own file.
    pub fn readable(&self, message: &[u8]) -> String {
        self.source
            .as_ref()
            .map_or_else(|| text::escape(message), |source| source.readable(message))
    }
}

fn look_up(command: &str) -> Result<Launch> {
    let words =
        platform::split_command(command).context("--run has a quote that is never closed")?;
    let (program, args) = words.split_first().context("--run is empty")?;
    ensure!(
        !args.iter().any(|word| ["|", "||", "&&", ";", "<", ">"].contains(&word.as_str())),
        "--run starts no shell, so it has no pipes or redirection; wrap those in sh -c \"…\""
    );
    let path = which::which(program).ok().with_context(|| {
        let hint = if Path::new(program).is_file() {
            format!("; for the file here, make it executable and write ./{program}")
        } else {
            String::new()
        };
        format!("cannot find a program called {program:?}{hint}")
    })?;
    // The command's relative paths are meant from here.
    Ok(Launch::new(std::path::absolute(path)?).args(args).within(env::current_dir()?))
}
