use lab_engine::judge::{Plan, Verdict};
use lab_engine::{Excess, Execution};
use rstest::rstest;

use crate::fake::{Fake, crashing, printing};
use crate::toy::{TOY, giving};

fn past(excess: Excess, mut execution: Execution) -> Execution {
    execution.ending.excess = Some(excess);
    execution
}

fn warning(stderr: &str, execution: Execution) -> Execution {
    Execution { stderr: stderr.into(), ..execution }
}

#[rstest]
#[case::spaced(printing("\r\n 19 \r\n\r\n"), Verdict::Ac)]
#[case::talkative(warning("java.lang.OutOfMemoryError", printing("19")), Verdict::Ac)]
#[case::split(printing("1 9"), Verdict::Wa)]
#[case::twice(printing("19\n19"), Verdict::Wa)]
#[case::silent(printing(""), Verdict::Wa)]
#[case::right_then_crashed(Execution { stdout: "19".into(), ..crashing() }, Verdict::Re)]
#[case::forked(past(Excess::Processes, printing("19")), Verdict::Re)]
#[case::late(past(Excess::Time, printing("19")), Verdict::Tle)]
#[case::flooded(past(Excess::Output, printing("19")), Verdict::Ole)]
#[case::greedy(past(Excess::Memory, crashing()), Verdict::Mle)]
#[case::out_of_heap(warning("java.lang.OutOfMemoryError", crashing()), Verdict::Mle)]
fn each_ending_has_its_verdict(#[case] execution: Execution, #[case] verdict: Verdict) {
    let plan = Plan { keep_whole: true, ..giving(&[&[19]]) };
    let rejection = Fake::new(|_| execution.clone()).judge(TOY, &plan).rejection;
    assert_eq!(rejection.map_or(Verdict::Ac, |it| it.attempt.verdict), verdict);
}
