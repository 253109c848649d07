//! Each language's build and run commands, with the judge's flags.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use grid_bundle::{Library, Refusal};
use lab_kit::Text;
use regex_lite::Regex;

use super::{Advice, Build, CompileError, Language, Source, advice, checkup, java, tools};
use crate::worker::Worker;
use crate::{Chore, Error, Fault, Launch, Pool, Result, platform, sanitizer};

/// The outer error is gridlab's trouble; the inner one is the program's.
type Built<T> = Result<Result<T, CompileError>>;

/// What a build gets besides its source.
#[derive(Clone, Copy, Default)]
pub struct Extras<'a> {
    /// Whether C and C++ get a sanitizer build too, where the compiler has one.
    pub sanitize: bool,
    /// Files to put beside the source, each as its name and its text.
    pub files: &'a [(&'a str, &'a str)],
    /// Arguments for the compiler. They follow the judge's, and may name `files`.
    pub compiler_flags: &'a [&'a str],
    /// Arguments for the interpreter or the JVM. They come just before the program.
    pub runtime_flags: &'a [&'a str],
}

/// What the build of a source settled on. The builds of its changed copies keep to it.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    /// The compiler or the interpreter.
    pub tool: PathBuf,
    /// The flag that chose the standard of C or C++.
    pub standard: Option<&'static str>,
}

/// Builds a copy of `source` in a folder of its own, notes how, and adds to `advice`.
pub fn build(
    source: &mut Source,
    pool: &Pool,
    extras: Extras,
    advice: &mut Vec<Advice>,
) -> Built<Build> {
    let mut recipe = match &source.recipe {
        Some(recipe) => recipe.clone(),
        None => Recipe { tool: tools::main(source.language, pool)?, standard: None },
    };
    let (folder, file) = (pool.new_folder()?, source.copy_name());
    // A build with flags of its own is not one that a worker knows how to run.
    let is_plain = extras.compiler_flags.is_empty() && extras.runtime_flags.is_empty();
    let worker = Worker::of(source.language).filter(|_| is_plain);
    let worker_files = worker.map_or(Ok(Vec::new()), |worker| worker.unpack(&folder))?;
    let flags = Vec::from_iter(worker_files.iter().map(String::as_str));
    let extras = if is_plain { Extras { compiler_flags: &flags, ..extras } } else { extras };
    let job = Job { source, pool, extras, tool: &recipe.tool, folder, file };
    for (name, text) in extras.files {
        job.write_as(name, text)?;
    }
    let attach = |launch| worker.iter().fold(launch, |launch, it| it.attach(launch, &job.folder));
    let plain = |launch: Result<Launch, _>| {
        launch.map(|launch| Build { launch: attach(launch), sanitized: None })
    };
    let built = match source.language {
        Language::C | Language::Cpp => job.c_family(&mut recipe.standard, advice),
        Language::Java => job.java(advice).map(plain),
        Language::Python | Language::Pypy => job.python().map(plain),
        Language::Node => job.node().map(plain),
        Language::Rust => job.rust(advice).map(plain),
    };
    let is_original = source.recipe.replace(recipe).is_none();
    match built {
        // The user's own file has been through this tool, so the change is what it could not take.
        Err(Error::Broken { said, .. }) if !is_original => {
            Ok(Err(CompileError::Refused(source.readable(said.as_bytes()))))
        }
        Ok(Err(error)) if is_original => {
            checkup::try_trivial(source, pool)?;
            if source.language == Language::Cpp && advice::lacks_bits_header(error.message()) {
                return Err(Error::NoBitsHeader);
            }
            Ok(Err(error))
        }
        built => built,
    }
}

struct Job<'a> {
    source: &'a Source,
    pool: &'a Pool,
    extras: Extras<'a>,
    tool: &'a Path,
    folder: PathBuf,
    file: String,
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(' ')
}

impl Job<'_> {
    fn c_family(
        &self,
        chosen: &mut Option<&'static str>,
        advice: &mut Vec<Advice>,
    ) -> Built<Build> {
        let is_c = self.source.language == Language::C;
        self.write(&self.source.text)?;
        let compile = |standard: &str, flags: &str, name: &str| {
            let output = self.executable(name);
            let command = Launch::new(self.tool).args(words(flags)).args([standard, &self.file]);
            let command = command.args(self.extras.compiler_flags);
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
                let sanitized = self
                    .extras
                    .sanitize
                    .then(|| scope.spawn(|| compile(standard, sanitizer::FLAGS, "Checked")));
                let launch = optimised(standard)?;
                // Not every compiler has sanitizers, and the program is judged without them too.
                let sanitized = sanitized
                    .map(|job| job.join().expect("no panic"))
                    .filter(|built| !matches!(built, Err(Error::Broken { .. })))
                    .transpose()?
                    .and_then(Result::ok)
                    .map(|launch| launch.env(sanitizer::ENVIRONMENT));
                Ok(launch.map(|launch| Build { launch, sanitized }))
            })
        };

        let standard = chosen.unwrap_or(if is_c { "-std=gnu11" } else { "-std=gnu++17" });
        let error = match both(standard)? {
            Ok(build) => {
                *chosen = Some(standard);
                return Ok(Ok(build));
            }
            Err(error) => error,
        };
        // A compiler that hit a limit would only hit it again.
        if !is_c
            && chosen.is_none()
            && error.message().contains("error")
            && let Ok(build) = both("-std=gnu++20")?
        {
            *chosen = Some("-std=gnu++20");
            advice.push(Advice::ChooseCpp20);
            return Ok(Ok(build));
        }
        advice.extend(advice::compile_error(error.message()));
        Ok(Err(error))
    }

    fn java(&self, advice: &mut Vec<Advice>) -> Built<Launch> {
        let java = tools::find(Language::Java, &["java"])?;
        let outline = java::outline(&self.source.code);
        self.write(&self.source.text)?;
        let locale = || platform::JAVA_ENVIRONMENT.iter().copied();
        // Without -UsePerfData, a JVM that is killed leaves a file behind.
        let flags = "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
                     -DONLINE_JUDGE=1 -DBOJ=1 -XX:-UsePerfData -cp";
        // javac is done before the JVM's second compiler or its parallel collector would pay off.
        let quick = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none";
        let built = self.check(
            Launch::new(self.tool)
                .args(words(quick))
                .args(words("-J-Dfile.encoding=UTF-8 -encoding UTF-8 -cp . -d ."))
                .args(self.extras.compiler_flags)
                .args([&self.file])
                .env(locale()),
            Launch::new(java)
                .args(words(flags))
                .args([&self.folder])
                .args(self.extras.runtime_flags)
                .args([outline.entry_point()])
                .env(locale()),
        )?;
        advice.extend(advice::java(&outline, built.is_ok()));
        Ok(built)
    }

    fn python(&self) -> Built<Launch> {
        let python = Launch::new(self.tool).args(["-W", "ignore"]);
        // The copy is UTF-8, whatever the original's first lines declared.
        let declaration =
            Regex::new(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a valid pattern");
        let copy = self.write(&declaration.replace(&self.source.text, "${1}utf-8"))?;
        let python = python.env([("PYTHONIOENCODING", "utf-8")]);
        self.check(
            python.clone().args(["-m", "py_compile", &self.file]),
            python.args(self.extras.runtime_flags).args([copy]),
        )
    }

    fn node(&self) -> Built<Launch> {
        let node = Launch::new(self.tool);
        let mut text = self.source.text.clone();
        if !platform::HAS_DEV_STDIN {
            // Descriptor 0 is standard input everywhere.
            text = text.replace("'/dev/stdin'", "0").replace("\"/dev/stdin\"", "0");
        }
        let copy = self.write(&text)?;
        self.check(
            node.clone().args(["--check", &self.file]),
            node.args(["--stack-size=65536"]).args(self.extras.runtime_flags).args([copy]),
        )
    }

    fn rust(&self, advice: &mut Vec<Advice>) -> Built<Launch> {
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
        let command =
            Launch::new(self.tool).args(words("--edition 2021 -O")).args([&self.file, "-o"]);
        let built = self.check(
            command.args([&output]).args(stack).args(self.extras.compiler_flags),
            Launch::new(output).env([("RUST_BACKTRACE", "0")]),
        )?;
        advice.extend(
            refusal.filter(|_| built.is_err()).map(|why| Advice::CannotBundle(Text::of(why))),
        );
        Ok(built)
    }

    fn executable(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXE_SUFFIX}"))
    }

    fn write(&self, text: &str) -> Result<PathBuf> {
        self.write_as(&self.file, text)
    }

    fn write_as(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).map_err(Chore::Write(path.clone()).refused())?;
        Ok(path)
    }

    /// Gives `then` if the `compile` command succeeds.
    fn check(&self, compile: Launch, then: Launch) -> Built<Launch> {
        let reply = tools::run(self.pool, compile, &self.folder)?;
        if reply.succeeded() {
            return Ok(Ok(then));
        }
        let message = self.source.readable(&[&reply.stderr[..], &reply.stdout].concat());
        // A compiler removes what it had half written, so the disk may no longer look full.
        if ["No space left on device", "Disk quota exceeded", "not enough space on the disk"]
            .iter()
            .any(|it| message.contains(it))
        {
            return Err(Error::DiskFull);
        }
        if checkup::has_crashed(&reply) {
            return Err(Error::broken(self.tool, Fault::Crashed, &checkup::said(&reply)));
        }
        Ok(Err(reply.ending.excess.map_or(CompileError::Refused(message), CompileError::Stopped)))
    }
}
