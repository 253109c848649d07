use itertools::Itertools;
use lab_engine::Execution;
use lab_engine::judge::{Plan, Stage, Verdict, expose};
use lab_kit::Input;
use rstest::rstest;

use crate::fake::{
    Fake, LIMIT, crashing, making, ms, named, printing, right, stuck, taking, wrong_if,
};
use crate::toy::{OPEN, TOY, generating, giving, holds, numbers};

fn shrunk(start: &[i64], program: impl Fn(&Input) -> Execution + Sync) -> Vec<i64> {
    numbers(&Fake::new(program).reject(TOY, &giving(&[start])).attempt.input)
}

#[rstest]
fn an_unlisted_fault_is_shrunk_to_its_cause_on_any_number_of_jobs(#[values(1, 5)] jobs: usize) {
    let fake = Fake::new(wrong_if(|input| holds(77)(input) && input.numbers() > 2)).on_jobs(jobs);
    let rejection = fake.reject(TOY, &generating(500));
    assert_eq!(numbers(&rejection.attempt.input).into_iter().sorted().collect_vec(), [0, 77]);
    assert!(rejection.diagnosis.is_none() && !rejection.stopped_short);
}

#[test]
fn a_case_to_be_kept_whole_is_not_shrunk() {
    let plan = Plan { keep_whole: true, ..giving(&[&[5, 77]]) };
    assert_eq!(numbers(&Fake::new(wrong_if(holds(77))).reject(TOY, &plan).attempt.input), [5, 77]);
}

#[test]
fn a_wrong_answer_is_not_shrunk_into_a_crash() {
    let program = |input: &Input| if input.numbers() > 3 { printing("-5") } else { crashing() };
    assert_eq!(shrunk(&[4, 5, 6, 8, 9], program), [0, 0, 0]);
}

#[test]
fn a_settled_case_is_not_shrunk_into_an_open_one() {
    let program = wrong_if(|input| numbers(input)[0] >= OPEN);
    assert_eq!(shrunk(&[OPEN + 1, 3], program), [OPEN + 1]);
}

#[test]
fn a_named_mistake_is_shrunk_by_the_model_and_confirmed_in_one_run() {
    let fake = Fake::new(making(named(TOY, &["caps-at-50"])));
    let rejection = fake.reject(TOY, &giving(&[&[3, 80, 4, 90]]));
    assert_eq!(numbers(&rejection.attempt.input), [51]);
    assert_eq!(fake.runs_in(Stage::Shrinking).len(), 1);
}

#[test]
fn shrinking_stops_after_two_thousand_runs() {
    let list = (1..=99).cycle().take(390).collect_vec();
    let program = wrong_if(|input| numbers(input) == list);
    let fake = Fake::new(|input| taking(ms(0), program(input)));
    let rejection = fake.reject(TOY, &giving(&[&list]));
    assert_eq!((numbers(&rejection.attempt.input), rejection.stopped_short), (list.clone(), true));
    assert_eq!(fake.runs_in(Stage::Shrinking).len(), 2000);
}

#[rstest]
#[case::stuck_there_too(stuck(), vec![77])]
#[case::only_slow_there(taking(ms(900), printing("77")), vec![5, 77])]
fn a_time_out_is_shrunk_impatiently_and_then_confirmed_at_the_limit(
    #[case] on_77_alone: Execution,
    #[case] shown: Vec<i64>,
) {
    let fake = Fake::new(|input| match &numbers(input)[..] {
        [77] => on_77_alone.clone(),
        [5, 77] => stuck(),
        _ => right(input),
    });
    let attempt = fake.reject(TOY, &giving(&[&[1], &[5, 77]])).attempt;
    assert_eq!((numbers(&attempt.input), attempt.verdict), (shown, Verdict::Tle));
    let allowed = fake.runs_in(Stage::Shrinking).into_iter().map(|run| run.allowed);
    assert_eq!(allowed.dedup().collect_vec(), [ms(730), LIMIT]);
}

#[test]
fn a_mistake_is_exposed_with_no_program() {
    let exposing = |names| expose(TOY, named(TOY, names), 1).as_ref().map(numbers);
    assert_eq!(exposing(&["caps-at-50"]), Some(vec![51]));
    assert_eq!(exposing(&[]), None);
}
