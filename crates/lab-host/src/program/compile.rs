//! Each language's build and run commands, with the judge's flags.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::{fs, thread};

use grid_bundle::{Library, Refusal};
use lab_kit::Text;
use regex_lite::Regex;

use super::{Advice, Build, CompileError, Language, Source, advice, java, tools};
use crate::{Chore, Error, Launch, Pool, Result, platform, sanitizer};

/// The outer error is gridlab's trouble; the inner one is the program's.
type Built<T> = Result<Result<T, CompileError>>;

/// Builds a copy of `source` in the pool's folder, and adds to `advice`.
pub fn build(
    source: &Source,
    pool: &Pool,
    sanitize: bool,
    advice: &mut Vec<Advice>,
) -> Built<Build> {
    let job = Job { source, pool, file: source.copy_name() };
    let plain = |launch: Result<Launch, _>| launch.map(|launch| Build { launch, sanitized: None });
    match source.language {
        Language::C | Language::Cpp => job.c_family(sanitize, advice),
        Language::Java => job.java(advice).map(plain),
        Language::Python | Language::Pypy => job.python().map(plain),
        Language::Node => job.node().map(plain),
        Language::Rust => job.rust(advice).map(plain),
    }
}

struct Job<'a> {
    source: &'a Source,
    pool: &'a Pool,
    file: String,
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ')
}

impl Job<'_> {
    fn c_family(&self, sanitize: bool, advice: &mut Vec<Advice>) -> Built<Build> {
        let is_c = self.source.language == Language::C;
        let compiler =
            self.tool(if is_c { &["gcc", "clang", "cc"] } else { &["g++", "clang++", "c++"] })?;
        self.write(&self.source.text)?;
        let compile = |standard: &str, flags: &str, name: &str| {
            let output = self.executable(name);
            let command = Launch::new(&compiler).args(words(flags)).args([standard, &self.file]);
            let command = command.args(words("-DONLINE_JUDGE -DBOJ -lm -o")).args([&output]);
            self.check(command.args(platform::stack_linker_flag(false)), Launch::new(output))
        };
        let optimised = |standard| {
            // Some systems have no static libraries installed.
            match platform::STATIC_LINKING
                .then(|| compile(standard, "-O2 -Wall -static", "Main"))
                .transpose()?
            {
                Some(built)
                    if !built.as_ref().is_err_and(|it| it.message().contains("cannot find -l")) =>
                {
                    Ok(built)
                }
                _ => compile(standard, "-O2 -Wall", "Main"),
            }
        };
        let both = |standard| {
            thread::scope(|scope| -> Built<Build> {
                let sanitized = sanitize
                    .then(|| scope.spawn(|| compile(standard, sanitizer::FLAGS, "Checked")));
                let launch = optimised(standard)?;
                // Not every compiler has sanitizers, and the program is judged without them too.
                let sanitized = sanitized
                    .map(|job| job.join().expect("no panic"))
                    .transpose()?
                    .and_then(Result::ok)
                    .map(|launch| launch.env(sanitizer::ENVIRONMENT));
                Ok(launch.map(|launch| Build { launch, sanitized }))
            })
        };

        let error = match both(if is_c { "-std=gnu11" } else { "-std=gnu++17" })? {
            Ok(build) => return Ok(Ok(build)),
            Err(error) => error,
        };
        // A compiler that hit a limit would only hit it again.
        if !is_c
            && error.message().contains("error")
            && let Ok(build) = both("-std=gnu++20")?
        {
            advice.push(Advice::ChooseCpp20);
            return Ok(Ok(build));
        }
        advice.extend(advice::compile_error(error.message()));
        Ok(Err(error))
    }

    fn java(&self, advice: &mut Vec<Advice>) -> Built<Launch> {
        let (javac, java) = (self.tool(&["javac"])?, self.tool(&["java"])?);
        let outline = java::outline(&self.source.code);
        advice.extend(advice::java(&outline));
        self.write(&self.source.text)?;
        let locale = || platform::JAVA_ENVIRONMENT.iter().copied();
        // Without -UsePerfData, a JVM that is killed leaves a file behind.
        let flags = "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
                     -DONLINE_JUDGE=1 -DBOJ=1 -XX:-UsePerfData -cp";
        self.check(
            Launch::new(javac)
                .args(words("-J-Dfile.encoding=UTF-8 -encoding UTF-8 -d ."))
                .args([&self.file])
                .env(locale()),
            Launch::new(java)
                .args(words(flags))
                .args([self.pool.scratch()])
                .args([outline.entry_point()])
                .env(locale()),
        )
    }

    fn python(&self) -> Built<Launch> {
        let python =
            Launch::new(tools::python(self.source.language, self.pool)?).args(["-W", "ignore"]);
        // The copy is UTF-8, whatever the original's first lines declared.
        let declaration =
            Regex::new(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a valid pattern");
        let copy = self.write(&declaration.replace(&self.source.text, "${1}utf-8"))?;
        let python = python.env([("PYTHONIOENCODING", "utf-8")]);
        self.check(python.clone().args(["-m", "py_compile", &self.file]), python.args([copy]))
    }

    fn node(&self) -> Built<Launch> {
        let node = Launch::new(self.tool(&["node", "nodejs"])?);
        let mut text = self.source.text.clone();
        if !platform::HAS_DEV_STDIN {
            // Descriptor 0 is standard input everywhere.
            text = text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0");
        }
        let copy = self.write(&text)?;
        self.check(
            node.clone().args(["--check", &self.file]),
            node.args(["--stack-size=65536"]).args([copy]),
        )
    }

    fn rust(&self, advice: &mut Vec<Advice>) -> Built<Launch> {
        let rustc = self.tool(&["rustc"])?;
        let (text, refusal) = match grid_bundle::link(&self.source.text, &Library::built_in()) {
            Ok(None) => (self.source.text.clone(), None),
            Ok(Some(linked)) => {
                advice.push(Advice::Bundle);
                (linked, None)
            }
            // rustc explains a syntax error better, and has the last word.
            Err(error) => (self.source.text.clone(), Some(error.downcast::<Refusal>()?)),
        };
        self.write(&text)?;
        let output = self.executable("Main");
        let stack = platform::stack_linker_flag(true).map(|flag| format!("-Clink-arg={flag}"));
        let command = Launch::new(rustc).args(words("--edition 2021 -O")).args([&self.file, "-o"]);
        let built = self.check(
            command.args([&output]).args(stack),
            Launch::new(output).env([("RUST_BACKTRACE", "0")]),
        )?;
        advice.extend(
            refusal.filter(|_| built.is_err()).map(|why| Advice::CannotBundle(Text::of(why))),
        );
        Ok(built)
    }

    fn tool(&self, names: &'static [&str]) -> Result<PathBuf> {
        tools::find(self.source.language, names)
    }

    fn executable(&self, name: &str) -> PathBuf {
        self.pool.scratch().join(format!("{name}{EXE_SUFFIX}"))
    }

    fn write(&self, text: &str) -> Result<PathBuf> {
        let path = self.pool.scratch().join(&self.file);
        fs::write(&path, text).map_err(Chore::Write(path.clone()).refused())?;
        Ok(path)
    }

    /// Gives `then` if the `compile` command succeeds.
    fn check(&self, compile: Launch, then: Launch) -> Built<Launch> {
        let reply = tools::run(self.pool, compile)?;
        if reply.succeeded() {
            return Ok(Ok(then));
        }
        let message = self.source.readable(&[reply.stderr, reply.stdout].concat());
        if message.contains("No space left on device") {
            return Err(Error::DiskFull);
        }
        Ok(Err(reply.ending.excess.map_or(CompileError::Refused(message), CompileError::Stopped)))
    }
}
