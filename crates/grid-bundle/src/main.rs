//! The `cargo solver` command line.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use anyhow::Result;
use bilingual::text;
use bilingual_cli::help;
use clap::Parser;
use grid_bundle::checkout::{self, SOLVERS};
use grid_bundle::{Library, Refusal, bundle_file, command, scaffold};

#[derive(Parser)]
#[command(about = help!(
    "Start a solver, and make solvers into files to paste into a judge",
    "새 풀이를 만들고, 풀이를 제출용 파일로 묶습니다"
))]
#[command(name = "solver", bin_name = "cargo solver", version)]
enum Command {
    #[command(about = help!(
        "Add a solver crate, with a small working problem to replace",
        "바꿔 쓸 작은 예시 문제가 든 풀이 크레이트를 추가합니다"
    ))]
    #[command(after_help = help!(
    "Example:\n  cargo solver new maze-2178",
    "예:\n  cargo solver new maze-2178"
))]
    New {
        #[arg(help = help!(
            "The crate's name: a word from the story, a hyphen and the problem's number",
            "크레이트 이름. 문제에 나오는 영어 단어와 문제 번호를 하이픈으로 잇습니다"
        ))]
        name: String,
    },
    #[command(about = help!(
        "Rewrite every submission.rs, or print one bundle",
        "모든 submission.rs를 다시 쓰거나, 제출용 파일 하나를 출력합니다"
    ))]
    #[command(
        after_help = help!(
    "Examples:\n  cargo solver bundle\n  cargo solver bundle snake-3190 --copy",
    "예:\n  cargo solver bundle\n  cargo solver bundle snake-3190 --copy"
)
    )]
    Bundle {
        #[arg(help = help!(
            "A solver's name or number, or a FILE.rs that may use grid_core",
            "풀이의 이름이나 문제 번호, 또는 grid_core를 써도 되는 FILE.rs"
        ))]
        #[arg(value_name = "NAME|FILE.rs")]
        target: Option<PathBuf>,
        #[arg(help = help!(
            "Put it on the clipboard instead",
            "출력하지 않고 클립보드에 복사합니다"
        ))]
        #[arg(long, requires = "target", conflicts_with = "check")]
        copy: bool,
        #[arg(help = help!(
            "Write nothing, and fail if a submission.rs is stale",
            "아무것도 쓰지 않고, 최신이 아닌 submission.rs가 있으면 실패합니다"
        ))]
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    let is_fine = match bilingual_cli::parse(env::args_os().collect()) {
        Command::New { name } => new(&name).map(|()| true),
        Command::Bundle { target: Some(target), copy, check: false } => {
            bundle(&target, copy).map(|()| true)
        }
        Command::Bundle { target, check, .. } => {
            command::refresh(target.as_deref().map(Path::to_string_lossy).as_deref(), check)
        }
    };
    is_fine
        .map(|is_fine| u8::from(!is_fine))
        .unwrap_or_else(|error| {
            let cause = user_files::text::escape(format!("{error:#}"));
            let _ = writeln!(io::stderr(), "{}", text!("error: {cause}", "오류: {cause}"));
            if error.is::<Refusal>() { 1 } else { 2 }
        })
        .into()
}

fn new(name: &str) -> Result<()> {
    let root = checkout::root()?;
    scaffold::write(&root, &scaffold::solver(&root, name)?, &Vec::new())?;
    // For `--locked`. If this fails, the next ordinary cargo command adds the crate to Cargo.lock.
    let _ = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["update", "--workspace", "--offline"])
        .current_dir(&root)
        .output();
    let steps = text!(
        "Created {SOLVERS}/{name} and fixtures/{name}, with a small problem to replace.\n  \
         1. Write your solver in {SOLVERS}/{name}/src/main.rs.\n  \
         2. Put your own case in fixtures/{name}/on-paper.in, and its answer in on-paper.out.\n  \
         3. Run `cargo test -p {name}`.\n  \
         4. Run `cargo solver bundle`, and paste {SOLVERS}/{name}/submission.rs.",
        "{SOLVERS}/{name}, fixtures/{name} 폴더를 만들고 작은 예시 문제를 넣어 두었습니다.\n  \
         1. {SOLVERS}/{name}/src/main.rs에 풀이를 작성하세요.\n  \
         2. fixtures/{name}/on-paper.in에 입력을, on-paper.out에 정답을 넣으세요.\n  \
         3. `cargo test -p {name}` 명령을 실행하세요.\n  \
         4. `cargo solver bundle`을 실행한 뒤 {SOLVERS}/{name}/submission.rs를 제출하세요."
    );
    command::print(&format!("{steps}\n"))
}

fn bundle(target: &Path, copy: bool) -> Result<()> {
    let root = checkout::root()?;
    let source = match target.extension() {
        Some(_) => target.into(),
        None => root
            .join(SOLVERS)
            .join(checkout::find(&root, &target.to_string_lossy())?)
            .join("src/main.rs"),
    };
    command::deliver(&bundle_file(&source, &Library::in_checkout(&root)?)?, copy)
}
