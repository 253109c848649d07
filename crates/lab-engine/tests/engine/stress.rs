//! A program against a reference. The problem is to count the letters of a word.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use lab_engine::judge::Verdict;
use lab_engine::stress::{Contest, Failure, Fault, Outcome, Party, Seeds};
use lab_engine::{Batch, Excess, Execution, Feed, Runner, Width};
use rstest::rstest;

use crate::fake::{LIMIT, crashing, ms, printing, taking};

/// What a program does with an input, in a worker or not.
type Behaviour<'a> = Box<dyn Fn(&str, bool) -> Execution + Sync + 'a>;

struct Script<'a> {
    behaviour: Behaviour<'a>,
    jobs: usize,
    has_worker: AtomicBool,
    fresh_runs: AtomicUsize,
}

fn fresh<'a>(behaviour: impl Fn(&str) -> Execution + Sync + 'a) -> Script<'a> {
    Script { has_worker: false.into(), ..warm(move |input, _| behaviour(input)) }
}

fn warm<'a>(behaviour: impl Fn(&str, bool) -> Execution + Sync + 'a) -> Script<'a> {
    Script {
        behaviour: Box::new(behaviour),
        jobs: 1,
        has_worker: true.into(),
        fresh_runs: 0.into(),
    }
}

impl Runner for Script<'_> {
    type Error = Infallible;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, Infallible> {
        let in_worker = batch.screens && self.is_screening();
        let (mut kept, mut wants_more) = (Vec::new(), true);
        while kept.len() < batch.count && (wants_more || kept.len() % self.jobs != 0) {
            let input = (batch.input)(kept.len());
            self.fresh_runs.fetch_add(usize::from(!in_worker), Relaxed);
            let execution = (self.behaviour)(input.text(), in_worker);
            let digest = (batch.digest)(input, execution);
            wants_more &= digest.wants_more;
            kept.push(digest.kept);
        }
        Ok(kept)
    }

    fn is_screening(&self) -> bool {
        self.has_worker.load(Relaxed)
    }

    fn stop_screening(&self) {
        self.has_worker.store(false, Relaxed);
    }

    fn width(&self) -> Width {
        Width { jobs: self.jobs, cores: self.jobs }
    }
}

/// Seeds 1, 2, 3 and so on give 37, 74, 10, 47, 84, 20, 57, 94, 30 letters, up to 100.
fn word(seed: &str) -> Execution {
    printing("a".repeat(seed.parse::<usize>().unwrap() * 37 % 101))
}

fn right(word: &str) -> Execution {
    printing(word.len().to_string())
}

fn unless(fails: bool, failure: Execution, word: &str) -> Execution {
    if fails { failure } else { right(word) }
}

fn exceeding(excess: Excess) -> Execution {
    let mut execution = printing("");
    execution.ending.excess = Some(excess);
    execution
}

fn stress(
    [program, reference, generator]: [&Script; 3],
    count: Option<usize>,
) -> Result<Outcome, Box<Fault>> {
    let [program, reference, generator] =
        [program, reference, generator].map(|script| Party::new(script, LIMIT));
    let contest = Contest { program, reference, listener: &|_| {} };
    let Ok(tested) = contest.stress(generator, Seeds { first: 1, count });
    tested
}

fn outcome(program: &Script) -> Outcome {
    stress([program, &fresh(right), &fresh(word)], None).unwrap()
}

fn failure(program: &Script) -> Failure {
    outcome(program).failure.expect("the program fails")
}

#[test]
fn a_right_program_passes_the_usual_number_of_cases() {
    let Outcome { cases, distinct, failure, stopped_short_of, .. } = outcome(&fresh(right));
    assert_eq!((cases, distinct, stopped_short_of), (1000, 101, None));
    assert!(failure.is_none());
}

#[rstest]
fn the_shortest_failure_is_the_same_on_any_number_of_jobs(
    #[values(1, 3, 16)] jobs: usize,
    #[values(
        (printing("0"), Verdict::Wa),
        (crashing(), Verdict::Re),
        (exceeding(Excess::Time), Verdict::Tle)
    )]
    failing: (Execution, Verdict),
) {
    let program = Script { jobs, ..fresh(|it| unless(it.len() >= 80, failing.0.clone(), it)) };
    let Outcome { cases, generated, failure, .. } = outcome(&program);
    let Failure { case, expected, verdict, repeats, seed_is_ignored, .. } = failure.unwrap();
    assert_eq!((cases, generated), (5, 505));
    assert_eq!((case.seed, case.text.len(), &expected[..]), (Some(24), 80, &b"80"[..]));
    assert_eq!((verdict, repeats.always(), seed_is_ignored), (failing.1, true, false));
}

#[test]
fn the_count_also_bounds_the_search_for_a_shorter_failure() {
    let program = fresh(|it| unless(it.len() >= 30, crashing(), it));
    let found = stress([&program, &fresh(right), &fresh(word)], Some(8)).unwrap();
    assert_eq!((found.generated, found.failure.unwrap().case.text.len()), (8, 37));
}

#[test]
fn only_the_default_count_gives_way_to_the_budget_and_says_so() {
    let slow = fresh(|it| taking(ms(900), right(it)));
    let found = outcome(&slow);
    assert_eq!((found.cases, found.stopped_short_of), (128, Some(1000)));
    let found = stress([&slow, &fresh(right), &fresh(word)], Some(300)).unwrap();
    assert_eq!((found.cases, found.stopped_short_of), (300, None));
}

#[rstest]
#[case::a_time_out_is_forgiven(exceeding(Excess::Time), None)]
#[case::a_crash_is_not(crashing(), Some(false))]
fn a_failure_that_happens_once(#[case] once: Execution, #[case] repeats: Option<bool>) {
    let runs = AtomicUsize::new(0);
    let program = fresh(|it| unless(runs.fetch_add(1, Relaxed) == 20, once.clone(), it));
    assert_eq!(outcome(&program).failure.map(|failure| failure.repeats.always()), repeats);
}

#[test]
fn a_worker_does_most_runs_and_none_of_the_measuring() {
    let program = warm(|it, in_worker| taking(ms(if in_worker { 40 } else { 20 }), right(it)));
    let found = outcome(&program);
    assert_eq!((found.cases, found.slowest, program.fresh_runs.into_inner()), (1000, ms(20), 6));
}

#[test]
fn a_limit_that_a_worker_cannot_see_is_found_on_the_longest_input() {
    let greedy = |it: &str| unless(it.len() == 100, exceeding(Excess::Memory), it);
    let program = warm(|it, in_worker| if in_worker { right(it) } else { greedy(it) });
    assert_eq!(failure(&program).verdict, Verdict::Mle);
}

#[test]
fn what_passed_in_a_misleading_worker_is_run_again() {
    let program =
        warm(|it, in_worker| unless(it.len() == if in_worker { 30 } else { 20 }, crashing(), it));
    assert_eq!(failure(&program).case.seed, Some(6));
    assert!(!program.is_screening());
}

#[rstest]
fn the_references_worker_can_fail_nobody(#[values(printing("0"), crashing())] odd: Execution) {
    let reference = warm(|it, in_worker| unless(in_worker && it.len() == 30, odd.clone(), it));
    let found = stress([&fresh(right), &reference, &fresh(word)], None).unwrap();
    assert_eq!(
        (found.cases, found.failure.is_none(), reference.is_screening()),
        (1000, true, false)
    );
}

#[test]
fn a_fault_names_the_party_and_the_seed() {
    let fault =
        |reference, generator| *stress([&fresh(right), &reference, &generator], None).unwrap_err();
    let on_seed_9 =
        |odd: Execution| fresh(move |it| if it == "9" { odd.clone() } else { word(it) });
    assert!(matches!(fault(fresh(right), on_seed_9(crashing())), Fault::GeneratorFailed(9, _)));
    assert!(matches!(fault(fresh(right), on_seed_9(printing(*b"\xFF"))), Fault::NotText(9)));

    let stuck = fresh(|it| unless(it.len() == 30, exceeding(Excess::Time), it));
    let failed = fault(stuck, fresh(word));
    assert!(matches!(failed, Fault::ReferenceFailed(case, _) if case.seed == Some(9)));

    let runs = AtomicUsize::new(0);
    let counting = fresh(|_| printing(runs.fetch_add(1, Relaxed).to_string()));
    assert!(matches!(fault(counting, fresh(word)), Fault::ReferenceWavers(_)));

    let runs = AtomicUsize::new(0);
    let twice =
        fresh(|it| unless(it.is_empty() && runs.fetch_add(1, Relaxed) < 2, printing("1"), it));
    assert!(matches!(fault(twice, fresh(word)), Fault::ReferenceWavers(_)));
}

#[test]
fn a_generator_that_ignores_its_seed_is_noticed() {
    let (wrong, runs) = (fresh(|_| crashing()), AtomicUsize::new(0));
    let constant = stress([&wrong, &fresh(right), &fresh(|_| printing("a\r\n"))], None).unwrap();
    assert_eq!((constant.distinct, constant.failure.unwrap().case.text.as_str()), (1, "a\n"));
    let random = fresh(|_| printing(runs.fetch_add(1, Relaxed).to_string()));
    assert!(
        stress([&wrong, &fresh(right), &random], None).unwrap().failure.unwrap().seed_is_ignored
    );
}

#[rstest]
#[case(b"\xB0\xA1 \r\n", true)]
#[case(b"\xB0\xA2\n", false)]
fn an_answer_that_is_not_utf8_is_compared_by_its_bytes(
    #[case] output: &[u8],
    #[case] passes: bool,
) {
    let (program, reference) = (fresh(|_| printing(output)), fresh(|_| printing(*b"\xB0\xA1\n")));
    let found = stress([&program, &reference, &fresh(word)], Some(1)).unwrap();
    assert_eq!(found.failure.is_none(), passes);
}
