use lab_engine::judge::{Attempt, Case, Origin, Plan, Verdict};
use lab_engine::{Excess, Execution};
use rstest::rstest;

use crate::fake::{Fake, crashing, printing};
use crate::toy::{ECHO, TOY, giving};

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

/// The failure, if any, of printing `output` for `input`. In it, `#` stands for the start of a line.
fn echo(input: &str, output: &str) -> Option<Attempt> {
    let case = Case { origin: Origin::Largest, input: ECHO.validate(input).unwrap() };
    let plan = Plan { keep_whole: true, given: vec![case], ..giving(&[]) };
    let fake = Fake::new(|_| printing(output.replace('#', &"-".repeat(119))));
    fake.judge(ECHO, &plan).rejection.map(|rejection| rejection.attempt)
}

#[rstest]
fn an_answer_of_no_lines_is_right_with_or_without_a_line_feed(#[values("", "\r\n")] output: &str) {
    assert!(echo("1 2", output).is_none());
}

#[rstest]
#[case::a_print_before_it("2 1 3", "sum = 1\n#1\n#4\n", true)]
#[case::a_line_too_many("2 1 3", "#0\n\n#1\n#4\n", false)]
#[case::where_none_is_due("1 2", "#2\n", false)]
#[case::a_print_where_none_is_due("1 2", "sum = 2\n", false)]
fn output_is_called_extra_only_if_it_cannot_be_a_wrong_answer(
    #[case] input: &str,
    #[case] output: &str,
    #[case] is_extra: bool,
) {
    assert_eq!(echo(input, output).unwrap().only_prints_extra(), is_extra);
}
