use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use lab_engine::judge::{Repeats, Stage, Verdict};
use lab_kit::Input;

use crate::fake::{Fake, printing, right, wrong_if};
use crate::toy::{TOY, generating, giving, holds, numbers};

#[test]
fn a_steady_failure_is_run_again_before_it_is_reported() {
    let fake = Fake::new(wrong_if(holds(77)));
    let rejection = fake.reject(TOY, &giving(&[&[5, 77]]));
    assert_eq!(rejection.repeats, Repeats { failed: 21, runs: 21 });
    let last = fake.runs().pop().unwrap();
    assert_eq!((last.stage, numbers(&last.input)), (Stage::Repeating, vec![77]));
}

#[test]
fn a_failure_that_comes_and_goes_is_still_one_and_is_neither_named_nor_shrunk() {
    let runs = AtomicUsize::new(1);
    let fake = Fake::new(wrong_if(|_| runs.fetch_add(1, Relaxed).is_multiple_of(10)));
    let rejection = fake.reject(TOY, &generating(100));
    assert_eq!(rejection.attempt.verdict, Verdict::Wa);
    assert_eq!(rejection.repeats, Repeats { failed: 3, runs: 21 });
    assert_eq!(fake.runs().pop().unwrap().stage, Stage::Repeating);
    assert_eq!(fake.runs().len(), 30);
}

#[test]
fn a_steady_failure_is_not_shrunk_into_one_that_comes_and_goes() {
    let runs = AtomicUsize::new(0);
    let fake = Fake::new(|input: &Input| match numbers(input)[..] {
        [5, 77] => printing("-5"),
        [77] if runs.fetch_add(1, Relaxed) < 4 => printing("-5"),
        _ => right(input),
    });
    let rejection = fake.reject(TOY, &giving(&[&[5, 77]]));
    assert!(runs.load(Relaxed) > 4);
    assert_eq!(
        (numbers(&rejection.attempt.input), rejection.repeats.always()),
        (vec![5, 77], true)
    );
}
