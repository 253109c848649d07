use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;
use bilingual::phrase;
use bilingual_cli::{help, whole_number};
use lab_engine::judge::Verdict;
use lab_engine::stress::{Contest, Failure, Party, Seeds};
use lab_host::{Generator, Pool, Subject};
use user_files::text::argument;

use crate::input::Source;
use crate::judge::{progress, save};
use crate::stress::{ANY_PROBLEM, Helper, Report, Role, fault};
use crate::{Status, output, program, words};

#[derive(clap::Args)]
#[command(about = help!(
    "For any other problem: test your solution against a slow, sure one, on inputs that you generate",
    "랩이 없는 문제에서, 직접 생성한 입력으로 내 풀이를 느리지만 확실한 풀이와 비교합니다"
))]
#[command(after_help = help!(
    "\
Examples:
  gridlab stress Main.java --reference slow.py --generator gen.py
  gridlab stress a.cpp --reference slow.cpp --generator gen.py --count 5000

A generator prints one input, and should keep it small. In Python:
  import random, sys
  random.seed(int(sys.argv[1]))
  print(random.randint(1, 9), random.randint(1, 9))

The limits are 2 s and 512 MB, with the judge's extra for the language.
The programs run with your rights: this is no sandbox.",
    "\
예:
  gridlab stress Main.java --reference slow.py --generator gen.py
  gridlab stress a.cpp --reference slow.cpp --generator gen.py --count 5000

생성기는 입력 하나를 출력합니다. 입력은 작을수록 좋습니다. Python으로는 이렇게 씁니다.
  import random, sys; random.seed(int(sys.argv[1]))  # 인자로 받은 시드
  print(random.randint(1, 9), random.randint(1, 9))  # 입력 하나

제한은 2초와 512 MB이고, 채점 서버의 언어별 추가 시간과 메모리가 적용됩니다.
프로그램은 사용자 권한으로 그대로 실행됩니다. 샌드박스가 아닙니다."
))]
pub struct Args {
    #[arg(help = help!(
        "A C, C++, Java, Python, JavaScript or Rust source file",
        "C, C++, Java, Python, JavaScript 또는 Rust 소스 파일"
    ))]
    #[arg(required_unless_present = "run", conflicts_with = "run")]
    file: Option<PathBuf>,
    #[arg(help = help!(
        "A solution whose answers are taken as right, in any of those languages",
        "정답으로 삼을 기준 풀이. 위의 언어 중 무엇이든 됩니다"
    ))]
    #[arg(long, value_name = "FILE")]
    reference: PathBuf,
    #[arg(help = help!(
        "A program that gets a seed as its one argument, and prints an input",
        "시드를 유일한 인자로 받아 입력 하나를 출력하는 생성기"
    ))]
    #[arg(long, value_name = "FILE", required_unless_present = "only")]
    generator: Option<PathBuf>,
    #[command(flatten)]
    program: program::Options,
    #[arg(help = help!(
        "How many inputs to generate at most [default: 1000]",
        "생성할 입력의 최대 개수 [기본값: 1000]"
    ))]
    #[arg(long, value_name = "N", value_parser = whole_number(1..=usize::MAX))]
    count: Option<usize>,
    #[arg(help = help!("The first seed; the others count up from it", "첫 시드. 다음 시드는 1씩 커집니다"))]
    #[arg(long, default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    seed: u64,
    #[arg(help = help!(
        "How many cases to run at once [default: one for each core]",
        "동시에 실행할 케이스 수 [기본값: 코어 수]"
    ))]
    #[arg(long, value_name = "N", value_parser = whole_number(1..=256u16))]
    jobs: Option<u16>,
    #[arg(help = help!("Run just this input", "이 입력 하나만 실행합니다"))]
    #[arg(long, value_name = "INPUT", conflicts_with = "count")]
    only: Option<PathBuf>,
    #[arg(help = help!(
        "Where to save a counterexample [default: your cache folder]",
        "반례를 저장할 폴더 [기본값: 캐시 폴더]"
    ))]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(help = help!("Print one JSON object", "JSON 객체 하나를 출력합니다"))]
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let given = self.only.as_deref().map(Source::of_file).transpose()?;
        self.save.as_deref().map(save::prepare).transpose()?;

        let pool = &Pool::new().map_err(words::failure)?;
        let line = output::progress(phrase!("building", "빌드하는 중"));
        let (program, reference, generator) = thread::scope(|scope| {
            let build = |role, file| scope.spawn(move || Helper::build(role, file, pool));
            let reference = build(Role::Reference, self.reference.as_path());
            let generator = self.generator.as_deref().filter(|_| given.is_none());
            let generator = generator.map(|file| build(Role::Generator, file));
            let program = self.program.prepare(self.file.as_deref(), pool, false);
            let join = |job: thread::ScopedJoinHandle<_>| job.join().expect("no build panics");
            (program, join(reference), generator.map(join))
        });
        let (program, reference, generator) = (program?, reference?, generator.transpose()?);
        let limits = self.program.limits(&program, &ANY_PROBLEM);
        let (seeds, lenient) =
            (Seeds { first: self.seed, count: self.count }, Helper::limits(limits));

        let outcome = match &program.build {
            Err(error) => Err(error),
            Ok(build) => {
                let jobs = self.jobs.map(usize::from);
                let subject = |launch, limits| Subject { pool, launch, limits, jobs };
                let runners = [subject(&build.launch, limits), subject(&reference.launch, lenient)];
                let contest = Contest {
                    program: Party::new(&runners[0], limits.time),
                    reference: Party::new(&runners[1], lenient.time),
                    listener: &|event| progress::show(&line, event),
                };
                let tested = match (&given, &generator) {
                    (Some(given), _) => contest.only(&given.text),
                    (None, generator) => {
                        let launch = &generator.as_ref().expect("clap requires one").launch;
                        let runner = Generator(subject(launch, lenient));
                        contest.stress(Party::new(&runner, lenient.time), seeds)
                    }
                };
                Ok(tested
                    .map_err(words::failure)?
                    .map_err(|it| fault::explain(&it, &reference, generator.as_ref(), lenient))?)
            }
        };
        line.finish_and_clear();

        let failure = outcome.as_ref().ok().and_then(|it| it.failure.as_ref());
        let mut arguments = self.program.arguments(self.file.as_deref());
        arguments.extend(["--reference".into(), argument(&self.reference)]);
        let report = Report {
            program: &program,
            reference: &reference.program,
            limits,
            arguments,
            seeds,
            given: given.as_ref().map(|source| source.name.as_str()),
            saved: failure.and_then(|failure| self.keep(failure)),
            outcome,
        };
        if self.json {
            output::json(&report.json())?;
        } else {
            output::stream(|out| report.write(out))?;
        }
        Ok(if report.verdict() == Verdict::Ac { Status::Fine } else { Status::Wrong })
    }

    /// Where the counterexample is. The verdict matters more than the file, so failing to save it
    /// is only a warning.
    fn keep(&self, Failure { case, expected, .. }: &Failure) -> Option<PathBuf> {
        let given = self.only.as_deref().filter(|path| path.is_file() && self.save.is_none());
        given.map(Path::to_owned).or_else(|| {
            let folder = self.save.clone().map_or_else(|| save::default_folder(&ANY_PROBLEM), Ok);
            let answer = user_files::text::decode(expected);
            let saved = folder.and_then(|folder| save::save(&folder, &case.text, &answer));
            saved.inspect_err(|error| output::warning(output::explain(error))).ok()
        })
    }
}
