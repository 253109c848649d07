use lab_engine::judge::{Stage, Verdict};
use lab_kit::{Input, Problem};
use rstest::rstest;

use crate::fake::{Fake, diagnosis, making, ms, named, printing, right, taking, wrong_if};
use crate::toy::{ECHO, LONG_SEARCH, STEEP_SEARCH, TOY, generating, numbers};

#[rstest]
#[case(&["caps-at-50"], Verdict::Wa)]
#[case(&["divides-by-zero"], Verdict::Re)]
#[case(&["loops-on-13"], Verdict::Tle)]
#[case(&["skips-first", "doubles-tens"], Verdict::Wa)]
#[case(&["caps-at-50", "divides-by-zero"], Verdict::Wa)]
fn a_mistake_or_a_pair_is_named_in_full(
    #[case] names: &[&str],
    #[case] verdict: Verdict,
    #[values(1, 4)] jobs: usize,
) {
    let fake = Fake::new(making(named(TOY, names))).on_jobs(jobs);
    let rejection = fake.reject(TOY, &generating(200));
    assert_eq!((&diagnosis(TOY, &rejection)[..], rejection.attempt.verdict), (names, verdict));
}

#[rstest]
#[case::three(&["skips-first", "caps-at-50", "doubles-tens"])]
#[case::one_with_a_twin(&["drops-sevens"])]
fn what_cannot_be_told_for_sure_gets_no_name(#[case] names: &[&str]) {
    assert!(Fake::new(making(named(TOY, names))).reject(TOY, &generating(200)).diagnosis.is_none());
}

#[rstest]
#[case::long_answers_that_differ_only_at_their_ends(ECHO)]
#[case::every_case_a_long_search(LONG_SEARCH)]
fn a_mistake_is_named_in_other_kinds_of_problem(#[case] problem: &'static dyn Problem) {
    let fake = Fake::new(making(named(problem, &["caps-at-50"])));
    assert_eq!(diagnosis(problem, &fake.reject(problem, &generating(200))), ["caps-at-50"]);
}

#[test]
fn heavy_cases_are_not_used_as_probes() {
    let fake = Fake::new(making(named(STEEP_SEARCH, &["caps-at-50"])));
    assert!(fake.reject(STEEP_SEARCH, &generating(200)).diagnosis.is_some());
    let lengths = fake.runs_in(Stage::Diagnosing).into_iter().map(|run| numbers(&run.input).len());
    assert_eq!(lengths.max(), Some(5));
}

/// Makes `caps-at-50` on the inputs that `capped` picks, and fails the others that `strays` picks.
fn lead(capped: fn(&Input) -> bool, strays: fn(&Input) -> bool) -> Option<(&'static str, bool)> {
    let (capping, straying) = (making(named(TOY, &["caps-at-50"])), wrong_if(strays));
    let fake = Fake::new(|input| if capped(input) { capping(input) } else { straying(input) });
    let rejection = fake.reject(TOY, &generating(200));
    assert!(rejection.diagnosis.is_none());
    rejection.closest.map(|it| (TOY.mistakes()[it.mistake].name, it.fits == it.of))
}

#[test]
fn a_mistake_that_is_made_only_sometimes_is_a_lead() {
    assert_eq!(
        lead(|input| input.numbers().is_multiple_of(2), |_| false),
        Some(("caps-at-50", true))
    );
}

#[test]
fn a_mistake_beside_a_rarer_fault_is_a_lead() {
    assert_eq!(lead(|input| input.numbers() % 4 > 0, |_| true), Some(("caps-at-50", false)));
}

#[rstest]
#[case::unrelated(|_: &Input| false)]
#[case::alike_on_a_few(|input: &Input| input.numbers().is_multiple_of(5))]
fn a_mistake_that_foresees_few_of_the_answers_is_no_lead(#[case] capped: fn(&Input) -> bool) {
    assert_eq!(lead(capped, |_| true), None);
}

#[test]
fn one_answer_that_a_mistake_also_gives_is_no_lead() {
    let fake = Fake::new(|input| if input.numbers() == 2 { printing("0") } else { right(input) });
    assert_eq!(fake.reject(TOY, &generating(200)).closest, None, "skips-first gives 0 there too");
}

#[test]
fn a_look_alike_gets_no_name() {
    let capped = making(named(TOY, &["caps-at-50"]));
    let fake = Fake::new(|input| if input.numbers() < 20 { capped(input) } else { right(input) });
    assert!(fake.reject(TOY, &generating(200)).diagnosis.is_none());
}

#[test]
fn the_evidence_quoted_is_runs_that_were_made() {
    let mistakes = named(TOY, &["doubles-tens"]);
    let fake = Fake::new(making(mistakes));
    let found = fake.reject(TOY, &generating(200)).diagnosis.unwrap();
    let runs = fake
        .runs()
        .into_iter()
        .filter(|run| ![Stage::Shrinking, Stage::Repeating].contains(&run.stage));
    let lists: std::collections::HashSet<_> = runs.map(|run| numbers(&run.input)).collect();
    let telling = lists.iter().filter(|list| list.iter().any(|&it| it > 0 && it % 10 == 0));
    assert_eq!((found.probes, found.telling), (lists.len(), telling.count()));
}

#[test]
fn with_no_time_for_the_evidence_nothing_is_named() {
    let program = making(named(TOY, &["skips-first", "divides-by-zero"]));
    let is_named = |each: u64| {
        let fake = Fake::new(|input| taking(ms(each), program(input))).within(ms(5000));
        fake.reject(TOY, &generating(200)).diagnosis.is_some()
    };
    assert_eq!((is_named(500), is_named(4000)), (true, false));
}

#[test]
fn extra_output_before_a_right_answer_is_not_probed() {
    let fake = Fake::new(|input: &Input| printing(format!("debug\n{}", input.answer())));
    assert!(fake.reject(TOY, &generating(5)).attempt.only_prints_extra());
    assert!(fake.runs_in(Stage::Diagnosing).is_empty());
}
