use anyhow::{Context, Result};
use bilingual::text;
use bilingual_cli::{help, whole_number};
use lab_engine::judge::expose;

use crate::{Status, output, problems};

#[derive(clap::Args)]
#[command(about = help!("Print a legal input", "조건에 맞는 입력을 하나 출력합니다"))]
#[command(after_help = help!(
    "\
Examples:
  gridlab gen 23289 --seed 7
  gridlab gen 20057 --shape max
  gridlab gen 17822 --mistake powers",
    "\
예:
  gridlab gen 23289 --seed 7
  gridlab gen 20057 --shape max
  gridlab gen 17822 --mistake powers"
))]
pub struct Args {
    #[arg(help = problems::HELP.current())]
    id: String,
    #[arg(help = help!("The same seed gives the same input", "시드가 같으면 같은 입력이 나옵니다"))]
    #[arg(long, default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    seed: u64,
    #[arg(help = help!(
        "The kind of input; `gridlab show ID` lists them, and `max` is the largest",
        "입력의 종류. `gridlab show ID`에 목록이 있고, `max`가 가장 큽니다"
    ))]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    #[arg(help = help!(
        "Make a small input that a program with this mistake gets wrong",
        "이 실수를 한 프로그램이 틀리는 작은 입력을 만듭니다"
    ))]
    #[arg(long, value_name = "NAME", conflicts_with = "shape")]
    mistake: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let problem = problems::find(&self.id)?;
        let input = match (self.shape, self.mistake) {
            (Some(shape), _) => problem
                .generate(&shape, self.seed)
                .ok_or_else(|| problems::unknown_shape(problem, &shape))?,
            (_, Some(name)) => expose(problem, problems::mistakes(problem, &[name])?, self.seed)
                .context(text!(
                    "no generated case exposes this mistake; try another --seed",
                    "생성한 케이스 중에 이 실수가 드러나는 것이 없습니다. --seed를 바꿔 보세요"
                ))?,
            // The multiplier scatters neighbouring seeds over all the sizes and shapes.
            (None, None) => {
                problem.case(self.seed, self.seed.wrapping_mul(0x9E37_79B9) % (1 << 20))
            }
        };
        output::print(input.text())?;
        Ok(Status::Fine)
    }
}
