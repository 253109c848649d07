//! A warm worker saves time, and never decides anything.

use itertools::Itertools;
use lab_engine::Runner;
use lab_engine::judge::{Plan, Stage};
use lab_kit::Input;

use crate::fake::{Fake, diagnosis, making, ms, named, right, taking, wrong_if};
use crate::toy::{TOY, fixture, generating, giving, holds, numbers};

fn plan() -> Plan {
    Plan { fixtures: vec![fixture("one", &[1])], ..generating(300) }
}

#[test]
fn the_first_fixtures_and_the_largest_cases_run_fresh_and_only_their_times_count() {
    let fake = Fake::new(right).with_worker(|input| taking(ms(20), right(input)));
    let tally = fake.judge(TOY, &plan()).tally;
    assert_eq!((tally.generated, tally.slowest), (300, ms(10)));
    let fresh = fake.runs().into_iter().filter(|run| !run.is_warm).map(|run| run.stage);
    assert_eq!(fresh.collect_vec(), [Stage::Fixtures, Stage::Largest]);
}

#[test]
fn a_failure_in_a_worker_alone_is_none_and_ends_the_screening() {
    let fake = Fake::new(right).with_worker(wrong_if(holds(77)));
    let judgement = fake.judge(TOY, &plan());
    assert!(judgement.rejection.is_none() && !fake.is_screening());
    assert_eq!(judgement.tally.generated, 300);
}

#[test]
fn a_worker_that_differs_on_a_fixture_screens_nothing() {
    let fake = Fake::new(wrong_if(holds(77))).with_worker(wrong_if(|it| numbers(it) == [1]));
    assert_eq!(numbers(&fake.reject(TOY, &plan()).attempt.input), [77]);
    assert_eq!(fake.runs().iter().filter(|run| run.is_warm).count(), 1);
}

#[test]
fn a_worker_that_misses_the_failure_explains_nothing() {
    let fake = Fake::new(wrong_if(holds(77))).with_worker(right);
    assert_eq!(numbers(&fake.reject(TOY, &giving(&[&[5, 77]])).attempt.input), [77]);
}

#[test]
fn a_case_that_a_worker_shrank_wrongly_is_shrunk_again_without_it() {
    let also_alone = |input: &Input| holds(77)(input) || input.numbers() == 2;
    let fake = Fake::new(wrong_if(holds(77))).with_worker(wrong_if(also_alone));
    assert_eq!(numbers(&fake.reject(TOY, &giving(&[&[5, 77]])).attempt.input), [77]);
    assert!(!fake.is_screening());
}

#[test]
fn a_mistake_is_found_and_named_with_few_fresh_processes() {
    let program = making(named(TOY, &["doubles-tens"]));
    let fake = Fake::new(|input| taking(ms(100), program(input))).with_worker(&program);
    assert_eq!(diagnosis(TOY, &fake.reject(TOY, &plan())), ["doubles-tens"]);
    assert!(fake.runs().iter().filter(|run| !run.is_warm).count() <= 7);
}
