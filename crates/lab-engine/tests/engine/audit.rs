use lab_engine::Execution;
use lab_engine::judge::{Judgement, audit};
use lab_kit::Input;

use crate::fake::{Fake, crashing, ms, right, taking, wrong_if};
use crate::toy::{TOY, generating, holds, numbers};

/// The input on which the checked build crashes, if it is tried.
fn caught(checked: &Fake, judgement: &Judgement) -> Option<Input> {
    let objection = |run: &Execution| (!run.succeeded()).then_some(());
    let Ok(found) = checked.in_session(TOY, |it| audit(it, &generating(5), judgement, objection));
    found.map(|(input, ())| input)
}

#[test]
fn a_rejected_program_is_audited_on_its_counterexample() {
    let judgement = Fake::new(wrong_if(holds(77))).judge(TOY, &generating(500));
    let checked = Fake::new(|_| crashing());
    assert_eq!(caught(&checked, &judgement).as_ref().map(numbers), Some(vec![77]));
}

#[test]
fn a_slow_build_still_meets_the_largest_input() {
    let judgement = Fake::new(right).judge(TOY, &generating(5));
    let one_short = |input: &Input| if input.numbers() > 1000 { crashing() } else { right(input) };
    let checked = Fake::new(|input| taking(ms(900), one_short(input)));
    assert_eq!(caught(&checked, &judgement).map(|input| input.numbers()), Some(1001));
}

#[test]
fn the_audit_of_an_accepted_program_ends_after_a_second_of_running() {
    let judgement = Fake::new(right).judge(TOY, &generating(5));
    let checked = Fake::new(|input| taking(ms(100), right(input)));
    assert!(caught(&checked, &judgement).is_none());
    assert_eq!(checked.runs().len(), 10);
}
