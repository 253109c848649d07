use anyhow::Result;
use bilingual::text;
use bilingual_cli::help;
use grid_bundle::{checkout, scaffold};

use crate::{Status, new_lab, output};

#[derive(clap::Args)]
#[command(about = help!(
    "Give a solver crate in this checkout a lab, or add a crate with both",
    "이 워크스페이스의 풀이에 랩을 추가하거나, 풀이와 랩을 함께 만듭니다"
))]
#[command(after_help = help!(
    "Example:\n  gridlab new maze-2178",
    "예:\n  gridlab new maze-2178"
))]
pub struct Args {
    #[arg(help = help!(
        "The crate's name: a word from the story, a hyphen and the problem's number",
        "크레이트 이름. 문제에 나오는 영어 단어와 문제 번호를 하이픈으로 잇습니다"
    ))]
    name: String,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let root = checkout::root()?;
        let news = if let Ok(name) = checkout::find(&root, &self.name) {
            let (new, edited) = new_lab::for_solver(&root, &name)?;
            scaffold::write(&root, &new, &edited)?;
            text!(
                "Added a lab to crates/solvers/{name}. It holds a small problem to replace, so \
                 `cargo test -p {name} --features lab` fails until the lab plays your solver's problem.\n\
                 Follow \"Adding a lab\" in crates/README.md.",
                "crates/solvers/{name}에 랩을 추가했습니다. 지금은 작은 예시 문제가 들어 있으므로, 풀이와 같은 문제로 \
                 바꾸기 전에는 `cargo test -p {name} --features lab`이 실패합니다.\n\
                 crates/README.md의 \"Adding a lab\"을 따라 하세요."
            )
        } else {
            let name = &self.name;
            let (new, edited) = new_lab::with_solver(&root, name)?;
            scaffold::write(&root, &new, &edited)?;
            text!(
                "Created crates/solvers/{name} and fixtures/{name}, and added them to gridlab.\n\
                 Check it with `cargo test -p {name} --features lab`, then follow \"Adding a lab\" in crates/README.md.",
                "crates/solvers/{name}, fixtures/{name} 폴더를 만들고 gridlab에 추가했습니다.\n\
                 `cargo test -p {name} --features lab`으로 확인한 뒤 crates/README.md의 \"Adding a lab\"을 따라 하세요."
            )
        };
        output::print(format_args!("{news}\n"))?;
        Ok(Status::Fine)
    }
}
