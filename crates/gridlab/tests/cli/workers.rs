//! Warm workers, from outside: they change no verdict, and none outlives gridlab.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rstest::rstest;

use crate::programs::{edit, python};
use crate::workbench::Workbench;

/// The processes that name this bench's temporary folder and a worker.
fn workers(bench: &Workbench) -> usize {
    let commands = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("cmdline"));
    let own = bench.temporary().display().to_string();
    (commands.filter_map(|path| fs::read_to_string(path).ok()))
        .filter(|command| command.contains(&own) && command.contains("gridlab_worker"))
        .count()
}

#[rstest]
#[ignore = "needs Python"]
fn no_worker_outlives_gridlab(#[values(libc::SIGINT, libc::SIGKILL)] signal: i32) {
    let bench = Workbench::new();
    let mut judge =
        bench.write("a.py", python()).command(&["judge", "17822", "a.py", "--count", "1000000"]);
    let mut gridlab = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let until = |is_done: &dyn Fn() -> bool| {
        (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(50));
            is_done()
        })
    };
    let has_begun = until(&|| workers(&bench) > 0);
    let mut kill = std::process::Command::new("kill");
    assert!(
        kill.args([format!("-{signal}"), gridlab.id().to_string()]).status().unwrap().success()
    );
    gridlab.wait().unwrap();
    assert!(has_begun && until(&|| workers(&bench) == 0));
}

/// A case with 23 commands needs what every other case leaves behind.
#[rstest]
#[case::a_patched_module("import math", "math.seen = True", "math.seen")]
#[case::a_recursion_limit(
    "def down(depth): return depth and down(depth - 1)",
    "sys.setrecursionlimit(9999)",
    "down(5000)"
)]
#[ignore = "needs Python"]
fn a_program_that_needs_an_earlier_case_fails(
    #[case] start: &str,
    #[case] leave: &str,
    #[case] need: &str,
) {
    let check = format!("    if t == 23: {need}\n    else: {leave}\n    for _ in range(t):");
    let source = format!("{start}\n{}", edit(&python(), "    for _ in range(t):", &check));
    let report =
        Workbench::new().write("a.py", source).run(&["judge", "17822", "a.py", "--json"]).json();
    assert_eq!(report["verdict"], "RE", "{report}");
    assert_eq!(report["counterexample"]["repeats"], true);
}
