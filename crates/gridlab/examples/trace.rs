//! Prints the trace of `FILE` on `INPUT`, with an optional side and length.

use std::time::{Duration, Instant};

use lab_engine::follow::{Reach, Watcher};
use lab_host::{Limits, Pool, Program, Tracer};

fn main() {
    if let Some(served) = lab_host::serve_if_warden() {
        return served.unwrap();
    }
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |at: usize, or| args.get(at).map_or(or, |it| it.parse().unwrap());
    let reach = Reach { side: number(2, 16), length: number(3, 256) };
    let pool = Pool::new().unwrap();
    let language = std::env::var_os("PYPY").map(|_| lab_host::Language::Pypy);
    let program = Program::from_file(args[0].as_ref(), language, &pool, false).unwrap();
    let limits =
        Limits { time: Duration::from_secs(9), memory_bytes: 1 << 30, output_bytes: 1 << 20 };
    let input = std::fs::read_to_string(&args[1]).unwrap();
    let Ok(build) = &program.build else { return println!("NOT COMPILED") };
    let plain = pool.run(&build.launch, limits, &input).unwrap();
    let tracer = Tracer::new(&pool, &program, limits, Instant::now());
    if let Err(why) = tracer.watch(&[]).unwrap() {
        return println!("UNWATCHED {why:?}");
    }
    let built = tracer.now();
    let run = tracer.watch(&[(&input, reach)]).unwrap().unwrap().remove(0);
    let took = tracer.now() - built;
    let quiet = std::env::var_os("QUIET").is_some();
    for change in run.changes.iter().filter(|_| !quiet) {
        let variable = &run.variables[change.variable];
        let function = variable.function.as_deref().unwrap_or("");
        let value = format!("{:?}", change.value).replace("Int", "").replace("List", "");
        println!(
            "{} L{} {function}:{}{:?} = {value}",
            change.look, change.line, variable.name, change.path
        );
    }
    let same =
        plain.stdout == run.execution.stdout && plain.ending.exit == run.execution.ending.exit;
    println!(
        "same={same} whole={} crash={:?} changes={} build={built:.0?} plain={:.0?} run={:.0?} all={took:.0?}",
        run.is_whole,
        run.crash_line,
        run.changes.len(),
        plain.ending.elapsed,
        run.execution.ending.elapsed
    );
    if !same || !quiet {
        eprint!("{}", String::from_utf8_lossy(&run.execution.stderr));
    }
}
