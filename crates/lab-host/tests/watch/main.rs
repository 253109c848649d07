//! The tracers, on real programs. This has its own `main`, which must serve as a warden.
//!
//! Each file in `programs/` says in its comments what its trace must hold:
//!
//! | Comment | Claim |
//! |---|---|
//! | `=> main:room [[1,2]]` | This line changes `room`, a local of `main`, and last leaves it so |
//! | `=> end room [[1,2]]` | The global `room` ends so |
//! | `=> crash` | It crashes on this line |
//! | `=> cut` | Recording stops before the program does |

mod notation;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use lab_engine::follow::{Reach, Unwatched, Watched, Watcher};
use lab_engine::{Excess, Execution};
use lab_host::{Language, Limits, Pool, Program, Tracer};
use libtest_mimic::{Arguments, Trial};

const INPUT: &str = "3 4\n";
const REACH: Reach = Reach { side: 4, length: 8 };
const LIMITS: Limits =
    Limits { time: Duration::from_secs(3), memory_bytes: 1 << 30, output_bytes: 1 << 20 };

fn main() -> ExitCode {
    if let Some(served) = lab_host::serve_if_warden() {
        return served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let mut trials = vec![
        trial("a_command_has_no_source", a_command_has_no_source),
        foreign("javascript_has_no_tracer", javascript_has_no_tracer),
        foreign(
            "a_copy_that_does_not_build_gives_no_trace",
            a_copy_that_does_not_build_gives_no_trace,
        ),
        foreign("the_copy_is_started_as_the_program_is", the_copy_is_started_as_the_program_is),
    ];
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/watch/programs");
    for file in fs::read_dir(programs).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_name().unwrap().to_string_lossy().into_owned();
        if name.ends_with(".py") {
            let file = file.clone();
            trials.push(foreign(&format!("{name} on PyPy"), move || {
                check(&file, Some(Language::Pypy))
            }));
        }
        trials.push(foreign(&name, move || check(&file, None)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// A test that is ignored because it needs another language's tools.
fn foreign(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    trial(name, test).with_ignored_flag(true)
}

fn watch(tracer: &Tracer) -> Result<Watched, Unwatched> {
    tracer.watch(&[(INPUT, REACH)]).unwrap().map(|mut runs| runs.remove(0))
}

fn tracer<'a>(pool: &'a Pool, program: &'a Program) -> Tracer<'a> {
    Tracer::new(pool, program, LIMITS)
}

fn program(pool: &Pool, name: &str, text: &str) -> Program {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let program = Program::from_file(&folder.path().join(name), None, pool, false).unwrap();
    assert!(program.build.is_ok());
    program
}

fn check(file: &Path, language: Option<Language>) {
    let pool = Pool::new().unwrap();
    let program = Program::from_file(file, language, &pool, false).unwrap();
    let launch = &program.build.as_ref().ok().expect("it builds").launch;
    let plain = pool.run(launch, LIMITS, INPUT).unwrap();
    let watched = watch(&tracer(&pool, &program)).unwrap();
    let seen =
        |run: &Execution| (String::from_utf8_lossy(&run.stdout).into_owned(), run.ending.exit);
    let stderr = String::from_utf8_lossy(&watched.execution.stderr);
    assert_eq!(seen(&watched.execution), seen(&plain), "{stderr}");

    let left: HashMap<(Option<u32>, String), String> = notation::replay(&watched);
    let (mut crash_line, mut is_whole) = (None, plain.ending.excess != Some(Excess::Time));
    let mut wrong = Vec::new();
    let text = fs::read_to_string(file).unwrap();
    for (line, text) in (1..).zip(text.lines()) {
        for claim in text.split(" => ").skip(1) {
            let (at, state) =
                claim.strip_prefix("end ").map_or((Some(line), claim), |it| (None, it));
            match state.split_once(' ') {
                None if state == "crash" => crash_line = Some(line),
                None if state == "cut" => is_whole = false,
                None => panic!("line {line} makes no claim"),
                Some((name, value)) => match left.get(&(at, name.into())) {
                    Some(found) if found == value => {}
                    found => wrong.push(format!("line {line}: {claim}, not {found:?}")),
                },
            }
        }
    }
    assert!(wrong.is_empty(), "{}\n{stderr}", wrong.join("\n"));
    assert_eq!((watched.crash_line, watched.is_whole), (crash_line, is_whole), "{stderr}");
}

fn a_command_has_no_source() {
    let pool = Pool::new().unwrap();
    let program = Program::from_command("cargo --version", None).unwrap();
    assert_eq!(watch(&tracer(&pool, &program)).err(), Some(Unwatched::NoSource));
}

fn javascript_has_no_tracer() {
    let pool = Pool::new().unwrap();
    let program = program(&pool, "one.js", "console.log(1);");
    assert_eq!(watch(&tracer(&pool, &program)).err(), Some(Unwatched::Language));
}

fn a_copy_that_does_not_build_gives_no_trace() {
    let pool = Pool::new().unwrap();
    let hides_the_hooks = "class Main { public static void main(String[] a) { int gridlab = 1; } }";
    let program = program(&pool, "Main.java", hides_the_hooks);
    assert_eq!(watch(&tracer(&pool, &program)).err(), Some(Unwatched::CannotBuild));
}

fn the_copy_is_started_as_the_program_is() {
    let pool = Pool::new().unwrap();
    let program = program(&pool, "file.py", "size = open('input.txt').read().split()");
    let tracer = tracer(&pool, &program).adapted(|launch| launch.input_in("input.txt").unwrap());
    assert_eq!(notation::replay(&watch(&tracer).unwrap())[&(None, "size".into())], r#"["3","4"]"#);
}
