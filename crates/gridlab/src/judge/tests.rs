//! The judge against programs that are models with mistakes switched on, run in this process.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use itertools::Itertools;
use lab_kit::{Halt, Input, Mistakes, Outcome, Problem};
use rstest::rstest;

use super::{Judgement, Plan, Rejection, Session, Verdict};
use crate::platform::Exit;
use crate::problems;
use crate::process::{Ending, Excess, Execution};

/// Judges a program that does what `behave` says, and claims to start as slowly as Java does, so
/// that it gets few probes.
fn judge(id: &str, jobs: usize, behave: impl Fn(&Input) -> Outcome + Sync) -> Judgement {
    judge_timed(id, jobs, behave, |_| Duration::from_millis(100))
}

fn judge_timed(
    id: &str,
    jobs: usize,
    behave: impl Fn(&Input) -> Outcome + Sync,
    takes: impl Fn(&Input) -> Duration + Sync,
) -> Judgement {
    let problem = problems::find(id).unwrap();
    let subject = |text: &str, time| {
        let input = problem.validate(text)?;
        let elapsed = takes(&input);
        let finished = Ending { exit: Exit::Code(0), excess: None, elapsed, peak_bytes: 0 };
        let outcome = if elapsed > time { Outcome::Halted(Halt::Endless) } else { behave(&input) };
        let (ending, stdout) = match outcome {
            Outcome::Answer(answer) => (finished, answer),
            Outcome::Halted(Halt::Crash) => {
                (Ending { exit: Exit::Code(1), ..finished }, String::new())
            }
            Outcome::Halted(_) => {
                (Ending { excess: Some(Excess::Time), elapsed: time, ..finished }, String::new())
            }
        };
        Ok(Execution { ending, stdout: stdout.into(), stderr: Vec::new() })
    };
    let session = Session {
        problem,
        subject: &subject,
        time_limit: Duration::from_secs(1),
        jobs,
        progress: ProgressBar::hidden(),
    };
    let plan = Plan { given: Vec::new(), keep_whole: false, seed: 1, count: Some(200) };
    super::judge(&session, &plan, Instant::now()).unwrap()
}

fn named(id: &str, names: &[&str]) -> Mistakes {
    problems::mistakes(
        problems::find(id).unwrap(),
        &names.iter().map(|&name| name.into()).collect_vec(),
    )
    .unwrap()
}

/// Where the model cannot tell, a real program still does something; here, the right thing.
fn making(mistakes: Mistakes) -> impl Fn(&Input) -> Outcome + Sync {
    move |input| {
        Some(input.outcome(mistakes))
            .filter(|it| *it != Outcome::Halted(Halt::Unknown))
            .unwrap_or_else(|| Outcome::Answer(input.answer()))
    }
}

fn diagnosis(rejection: &Rejection) -> Option<Mistakes> {
    rejection.diagnosis.as_ref().map(|it| it.mistakes)
}

/// Checks that each mistake is named, and returns the sizes of the counterexamples.
fn name_every_mistake(problem: &dyn Problem) -> Vec<usize> {
    let id = problem.about().id();
    let size = |(index, mistake): (usize, &lab_kit::MistakeInfo)| {
        let mistakes = Mistakes::only(index);
        let rejection = judge(id, 1, making(mistakes))
            .rejection
            .unwrap_or_else(|| panic!("{id} {} passed", mistake.name));
        assert_eq!(diagnosis(&rejection), Some(mistakes), "{id} {}", mistake.name);
        let input = problem.validate(rejection.attempt.input.text()).unwrap();
        assert!(input.outcome(mistakes).differs_from(&input.outcome(Mistakes::NONE)));
        input.numbers()
    };
    problem.mistakes().iter().enumerate().map(size).collect()
}

#[test]
#[allow(clippy::print_stdout, reason = "the docs quote this figure")]
fn every_listed_mistake_is_named_and_the_median_counterexample_is_small() {
    let sizes = std::thread::scope(|scope| {
        let jobs = lab_catalog::LABS
            .iter()
            .map(|&problem| scope.spawn(move || name_every_mistake(problem)))
            .collect_vec();
        jobs.into_iter().flat_map(|job| job.join().unwrap()).sorted().collect_vec()
    });
    let median = sizes[sizes.len() / 2];
    println!("{} mistakes; median counterexample {median} numbers", sizes.len());
    assert!(median <= 30, "the median of {} is {median}", sizes.len());
}

#[rstest]
#[case("17822", ["floored-mean", "open-ring"])]
#[case("17822", ["powers", "mean-of-nothing"])]
#[case("20057", ["alpha-55", "no-last-leg"])]
#[case("23289", ["cap-99", "corners-twice"])]
#[case("23289", ["never-stops", "one-wall-per-cell"])]
fn a_pair_is_named_in_full(#[case] id: &str, #[case] names: [&str; 2]) {
    let mistakes = named(id, &names);
    assert_eq!(diagnosis(&judge(id, 2, making(mistakes)).rejection.unwrap()), Some(mistakes));
}

#[rstest]
#[case("17822", ["floored-mean", "open-ring", "doubling"])]
#[case("23289", ["corners-twice", "strict-k", "forward-first"])]
fn three_mistakes_get_no_name(#[case] id: &str, #[case] names: [&str; 3]) {
    assert_eq!(diagnosis(&judge(id, 2, making(named(id, &names))).rejection.unwrap()), None);
}

#[test]
fn a_look_alike_gets_no_name() {
    let floored = making(named("17822", &["floored-mean"]));
    let on_narrow_discs_only = |input: &Input| match input.text().split(' ').nth(1) {
        Some("2" | "3") => floored(input),
        _ => Outcome::Answer(input.answer()),
    };
    assert_eq!(diagnosis(&judge("17822", 2, on_narrow_discs_only).rejection.unwrap()), None);
}

fn wrong_if(condition: impl Fn(&Input) -> bool + Sync) -> impl Fn(&Input) -> Outcome + Sync {
    move |input| Outcome::Answer(if condition(input) { "-5\n".into() } else { input.answer() })
}

#[test]
fn an_unlisted_fault_is_shrunk_alike_on_any_number_of_jobs() {
    let has_77 = |input: &Input| input.text().split_whitespace().any(|word| word == "77");
    let [one, many] = [1, 5].map(|jobs| judge("17822", jobs, wrong_if(has_77)));
    assert_eq!(one.tally.cases, many.tally.cases);
    for rejection in [one, many].map(|it| it.rejection.unwrap()) {
        assert_eq!((rejection.attempt.input.numbers(), diagnosis(&rejection)), (10, None));
    }
}

#[test]
fn one_time_out_is_forgiven() {
    let runs = AtomicUsize::new(0);
    let cold = |input: &Input| {
        if runs.fetch_add(1, Relaxed) == 0 {
            Outcome::Halted(Halt::Endless)
        } else {
            Outcome::Answer(input.answer())
        }
    };
    assert!(judge("17822", 2, cold).rejection.is_none());
}

#[test]
fn a_settled_case_is_preferred_to_an_open_one() {
    let is_open = |input: &Input| input.open_question().is_some();
    let only_open = judge("20058", 2, wrong_if(is_open)).rejection.unwrap();
    assert!(only_open.attempt.verdict == Verdict::Wa && is_open(&only_open.attempt.input));
    let both = judge("20058", 2, wrong_if(|input| is_open(input) || input.numbers() > 60))
        .rejection
        .unwrap();
    assert!(!is_open(&both.attempt.input));
}

#[rstest]
#[case::slow(2, true)]
#[case::stuck(600, false)]
fn only_a_stuck_program_has_its_large_case_shrunk(#[case] seconds: u64, #[case] is_slow: bool) {
    let on_large = Duration::from_secs(seconds);
    let takes = |input: &Input| if input.numbers() > 2000 { on_large } else { Duration::ZERO };
    let rejection = judge_timed("17822", 1, making(Mistakes::NONE), takes).rejection.unwrap();
    assert_eq!(
        (rejection.attempt.verdict, rejection.needs),
        (Verdict::Tle, is_slow.then_some(on_large))
    );
    assert_eq!(rejection.attempt.input.numbers() == rejection.first_size, is_slow);
}

#[test]
fn a_short_input_can_be_a_heavy_case() {
    let per_fish =
        |input: &Input| Duration::from_micros(2) * input.answer().trim().parse().unwrap();
    let judgement = judge_timed("23290", 1, making(Mistakes::NONE), per_fish);
    assert_eq!(judgement.tally.generated, 200);
    assert!(judgement.rejection.unwrap().needs.is_some());
}
