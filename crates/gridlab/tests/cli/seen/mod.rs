//! What users see, pinned as snapshots. After a deliberate change, run these with
//! `INSTA_UPDATE=always` and read the difference in `snapshots/`.

mod compare;
mod help;
mod judge;
mod replay;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use regex_lite::Regex;

use crate::workbench::{GRIDLAB, Reply, Workbench};

/// An input of 17822 whose answer is 19. Flooring the second command's mean makes that 18.
const DISCS: &str = "2 3 2\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n";

/// The folder of the program in `actor.rs`, which is built once.
static ACTOR: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("actor");
    fs::create_dir_all(&folder).unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/seen/actor.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-Dwarnings", source, "--out-dir"]).arg(&folder);
    Reply::from(rustc.output().unwrap()).expect(0);
    folder
});

/// What differs from one machine or run to the next, and what stands for it.
const VARYING: [(&str, &str); 10] = [
    (r"(Longest time:|right answer in|시간은 최대|더 주자) [\d.]+( ms| s|초)", "$1 [time]"),
    (r"(Most memory:|It used|메모리는 최대|메모리를) \d+ MB", "$1 [memory]"),
    (r"On \d+ (test inputs .* failing) \d+", "On [some] $1 [some]"),
    (r"입력 \d+(개에서 이 실수.* 그중) \d+", "입력 [some]$1 [some]"),
    (r#""(slowest_ms|peak_memory_kb)": [\d.]+"#, r#""$1": "[measured]""#),
    (r"(?s)error\[E0432\].*?rustc --explain E0432`\.", "[rustc's message]"),
    (r"(y\\n){100,}", "[a flood]"),
    (r"y{100,}", "[a flood]"),
    (r"cases\\+case", "cases/case"),
    (r"gridlab\.exe", "gridlab"),
];

/// Commands run in one folder, each followed by all that it printed and its exit status.
struct Transcript {
    bench: Workbench,
    text: String,
}

impl Transcript {
    /// The folder holds [`DISCS`] as `a.in`.
    fn new() -> Transcript {
        Transcript { bench: Workbench::new(), text: String::new() }.file("a.in", DISCS)
    }

    fn file(self, name: &str, contents: &str) -> Transcript {
        self.bench.write(name, contents);
        self
    }

    /// Runs gridlab with the words of `line`, and with itself and the actor on the `PATH`.
    fn run(mut self, line: &str) -> Transcript {
        let words = shlex::split(line).unwrap();
        let mut command = self.bench.command(&words.iter().map(String::as_str).collect::<Vec<_>>());
        if line.contains("--run") {
            let ours = [ACTOR.clone(), Path::new(GRIDLAB).parent().unwrap().into()];
            let path = env::var_os("PATH").unwrap();
            let path = env::join_paths(ours.into_iter().chain(env::split_paths(&path)));
            command.env("PATH", path.unwrap());
        }
        let reply = Reply::from(command.env("NO_COLOR", "1").output().unwrap());
        let mut stdout = reply.stdout.clone();
        if line.ends_with("--json") {
            assert_eq!(stdout.lines().count(), 1, "{stdout}{}", reply.stderr);
            stdout = format!("{:#}\n", reply.json());
        }
        let stderr: String = reply.stderr.lines().map(|it| format!("[stderr] {it}\n")).collect();
        let status = reply.status.unwrap();
        self.text += &format!("$ gridlab {line}\n{stdout}{stderr}[exit status {status}]\n\n");
        self
    }

    /// Runs `line`, and then again with `--json`.
    fn run_both(self, line: &str) -> Transcript {
        self.run(line).run(&format!("{line} --json"))
    }

    /// The text, without what [varies](VARYING).
    fn steady(&self) -> String {
        VARYING.iter().fold(self.text.clone(), |text, &(pattern, stand_in)| {
            Regex::new(pattern).unwrap().replace_all(&text, stand_in).into_owned()
        })
    }

    fn pin(self, name: &str) {
        let text = self.steady();
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, text);
        });
    }
}
