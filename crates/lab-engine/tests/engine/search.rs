use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use lab_engine::judge::{Event, Origin, Plan, Stage, Verdict, judge};
use lab_kit::Input;
use rstest::rstest;

use crate::fake::{Fake, LIMIT, ms, right, stuck, taking, wrong_if};
use crate::toy::{
    HEAVY, LONG_SEARCH, OPEN, TOY, fixture, generating, giving, holds, input, numbers,
};

#[test]
fn the_users_cases_go_first_then_fixtures_from_the_shortest_and_the_largest_last() {
    let fixtures = vec![fixture("long", &[1; 500]), fixture("two", &[2, 2]), fixture("one", &[3])];
    let fake = Fake::new(right);
    let judgement = fake.judge(TOY, &Plan { fixtures, count: Some(2), ..giving(&[&[9, 9, 9]]) });

    let expected = [
        (Stage::Given, input(&[9, 9, 9])),
        (Stage::Fixtures, input(&[3])),
        (Stage::Fixtures, input(&[2, 2])),
        (Stage::Generated, TOY.case(1, 0)),
        (Stage::Generated, TOY.case(1, 1)),
        (Stage::Largest, input(&[1; 500])),
        (Stage::Largest, TOY.largest(1).remove(0)),
    ];
    let ran = fake.runs().into_iter().map(|run| (run.stage, numbers(&run.input))).collect_vec();
    assert_eq!(ran, expected.map(|(stage, input)| (stage, numbers(&input))));
    assert!(judgement.rejection.is_none());
    assert_eq!((judgement.tally.cases, judgement.tally.generated), (7, 2));
}

#[rstest]
#[case::by_its_cost("short", HEAVY)]
#[case::by_its_name("largest-crowd", 1)]
fn a_short_fixture_can_be_heavy(#[case] name: &str, #[case] number: i64) {
    let time = |input: &Input| ms(if numbers(input) == [number] { 2000 } else { 10 });
    let fake = Fake::new(|input| taking(time(input), right(input)));
    let plan = Plan { fixtures: vec![fixture(name, &[number])], ..generating(3) };
    let judgement = fake.judge(TOY, &plan);
    assert_eq!(judgement.tally.generated, 3, "it runs last");
    assert_eq!(judgement.rejection.unwrap().needs, Some(ms(2000)), "it gets more time");
}

#[test]
fn where_every_case_is_a_long_search_the_short_ones_are_still_small() {
    assert_eq!(Fake::new(right).judge(LONG_SEARCH, &generating(3)).tally.startup(), ms(10));
}

#[test]
fn each_stage_and_each_run_is_announced() {
    use Event::{Began, Ran};
    let fake = Fake::new(right);
    fake.judge(TOY, &generating(2));
    let expected =
        [Began(Stage::Generated, Some(2)), Ran, Ran, Began(Stage::Largest, Some(1)), Ran];
    assert_eq!(fake.events(), expected);
}

#[test]
fn cases_to_be_kept_whole_are_the_only_ones_run() {
    let plan = Plan { keep_whole: true, count: Some(9), ..giving(&[&[1], &[2]]) };
    assert_eq!(Fake::new(right).judge(TOY, &plan).tally.cases, 2);
}

#[rstest]
fn the_first_failure_is_reported_on_any_number_of_jobs(#[values(1, 2, 7)] jobs: usize) {
    let fails = |input: &Input| numbers(input).starts_with(&[77]);
    let first = (0..).position(|index| fails(&TOY.case(1, index))).unwrap() + 1;
    let fake = Fake::new(wrong_if(fails)).on_jobs(jobs);
    let judgement = fake.judge(TOY, &generating(4000));
    assert_eq!(judgement.rejection.unwrap().origin, Origin::Generated(first));
    assert_eq!((judgement.tally.cases, judgement.tally.generated), (first, first));
    assert!(fake.runs_in(Stage::Generated).len() < first + jobs);
}

#[test]
fn a_long_search_runs_every_case_once() {
    let fake = Fake::new(right).on_jobs(3);
    fake.judge(TOY, &generating(1100));
    let ran = fake.runs_in(Stage::Generated).into_iter().map(|run| numbers(&run.input));
    assert!(ran.eq((0..1100).map(|index| numbers(&TOY.case(1, index)))));
}

#[rstest]
fn one_time_out_is_forgiven(#[values(1, 4)] jobs: usize) {
    let runs = AtomicUsize::new(0);
    let cold = |input: &Input| if runs.fetch_add(1, Relaxed) == 0 { stuck() } else { right(input) };
    let judgement = Fake::new(cold).on_jobs(jobs).judge(TOY, &generating(20));
    assert!(judgement.rejection.is_none());
    assert_eq!((judgement.tally.generated, judgement.tally.slowest), (20, ms(10)));
}

#[test]
fn a_time_out_must_happen_again_alone_at_the_full_limit() {
    let fake = Fake::new(|input| if holds(5)(input) { stuck() } else { right(input) }).on_jobs(2);
    let rejection = fake.reject(TOY, &Plan { keep_whole: true, ..giving(&[&[5], &[6], &[7]]) });
    assert_eq!(rejection.attempt.verdict, Verdict::Tle);
    let runs = fake.runs_in(Stage::Given).into_iter();
    let runs = runs.map(|run| (numbers(&run.input)[0], run.allowed, run.is_alone)).collect_vec();
    assert_eq!(runs, [(5, LIMIT, false), (6, LIMIT, false), (5, LIMIT, true)]);
}

#[rstest]
#[case::native(1, None, 2000)]
#[case::interpreted(29, None, 2000)]
#[case::slow_to_start(300, None, 200)]
#[case::told_how_many(300, Some(300), 300)]
fn the_default_cases_give_way_only_after_a_minute_of_running(
    #[case] each: u64,
    #[case] count: Option<usize>,
    #[case] generated: usize,
    #[values(1, 8)] jobs: usize,
) {
    let fake = Fake::new(|input| taking(ms(each), right(input))).on_jobs(jobs);
    let tally = fake.judge(TOY, &Plan { count, ..giving(&[&[1]]) }).tally;
    assert_eq!((tally.generated, tally.is_cut_short), (generated, generated == 200));
}

#[rstest]
fn an_open_case_is_reported_only_if_no_settled_one_fails(#[values(1, 4)] jobs: usize) {
    let plan = giving(&[&[OPEN, 1], &[OPEN, 2], &[3], &[4]]);
    let first_failure = |fails: &(dyn Fn(&Input) -> bool + Sync)| {
        let judgement = Fake::new(wrong_if(fails)).on_jobs(jobs).judge(TOY, &plan);
        (judgement.rejection.unwrap().origin, judgement.tally.cases)
    };
    assert_eq!(first_failure(&holds(OPEN)), (Origin::Given("0".into()), 4));
    let both = |input: &Input| holds(OPEN)(input) || holds(4)(input);
    assert_eq!(first_failure(&both), (Origin::Given("3".into()), 3));
}

#[rstest]
#[case::slow(3000, true)]
#[case::slower_than_five_limits(5001, false)]
fn a_large_case_gets_more_time_and_is_shrunk_only_if_that_is_not_enough(
    #[case] needs: u64,
    #[case] is_slow: bool,
) {
    let time = |input: &Input| ms(if input.numbers() > 600 { needs } else { 10 });
    let fake = Fake::new(|input| taking(time(input), right(input)));
    let rejection = fake.reject(TOY, &generating(5));
    assert_eq!((rejection.attempt.verdict, rejection.origin), (Verdict::Tle, Origin::Largest));
    assert_eq!(rejection.needs, is_slow.then_some(ms(needs)));
    assert_eq!(rejection.attempt.input.numbers() == 1001, is_slow);
}

#[test]
fn explaining_takes_half_a_minute_of_running_and_no_more() {
    // Every number is needed, so each costly trial passes and the shrinker never runs out of ideas.
    let list = (1..=99).cycle().take(300).collect_vec();
    let program = wrong_if(|input| numbers(input) == list);
    let fake = Fake::new(|input| taking(ms(90), program(input)));
    assert!(fake.reject(TOY, &giving(&[&list])).stopped_short);
    assert!((ms(30_000) - LIMIT..ms(30_000)).contains(&fake.now()), "{:?}", fake.now());
}

#[test]
fn a_fault_of_the_machine_is_never_a_verdict_at_whichever_run_it_comes() {
    let (program, plan) = (wrong_if(holds(77)), giving(&[&[1], &[5, 77, 20]]));
    let healthy = Fake::new(&program);
    healthy.reject(TOY, &plan);
    assert!(!healthy.runs_in(Stage::Shrinking).is_empty());
    for failing in (0..healthy.runs().len()).step_by(7) {
        let runs = AtomicUsize::new(0);
        let fake = Fake::fallible(|input| match runs.fetch_add(1, Relaxed) == failing {
            true => Err("disk full"),
            false => Ok(program(input)),
        });
        assert_eq!(fake.in_session(TOY, |session| judge(session, &plan)).err(), Some("disk full"));
        assert_eq!(fake.runs().len(), failing, "nothing runs after it");
    }
}
