//! Programs that print too much, or read and print in the exam's form.

use std::convert::Infallible;

use itertools::Itertools;
use lab_engine::habits::{self, Aside, Gain, Habits, Label, Look};
use lab_engine::judge::{self, Attempt, Judgement, Session, Verdict};
use lab_engine::{Batch, Excess, Execution, Feed, Runner, Width};
use lab_kit::{Input, Problem};
use rstest::rstest;

use crate::fake::{LIMIT, crashing, diagnosis, ms, named, printing, taking};
use crate::toy::{ECHO, TOY, generating, numbers};

/// A program that takes any text.
struct Program<F>(F);

impl<F: Fn(&str) -> Execution + Sync> Runner for Program<F> {
    type Error = Infallible;

    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, Infallible> {
        let digests = (0..batch.count).map(|index| {
            let input = (batch.input)(index);
            let mut execution = self.0(input.text());
            if execution.ending.elapsed > batch.time {
                execution.ending.excess = Some(Excess::Time);
            }
            (batch.digest)(input, execution)
        });
        Ok(digests.take_while_inclusive(|it| it.wants_more).map(|it| it.kept).collect())
    }

    fn width(&self) -> Width {
        Width { jobs: 1, cores: 1 }
    }
}

impl<F: Fn(&str) -> Execution + Sync> Program<F> {
    fn look(&self, problem: &'static dyn Problem) -> Look {
        Look::new(&Session::new(problem, self, LIMIT, &|_| ()))
    }

    fn judge(&self, problem: &'static dyn Problem, habits: &Habits) -> Judgement {
        let runner = Aside { runner: self, habits };
        judge::judge(&Session::new(problem, &runner, LIMIT, &|_| ()), &generating(300)).unwrap()
    }

    fn failure(&self, problem: &'static dyn Problem, habits: &Habits) -> Attempt {
        let runner = Aside { runner: self, habits };
        let session = Session::new(problem, &runner, LIMIT, &|_| ());
        judge::search(&session, &generating(300)).unwrap().failure.expect("it fails").1
    }

    /// `habits` and the answer's place, if that is found.
    fn placed(&self, problem: &'static dyn Problem, habits: Habits) -> Option<Habits> {
        let failure = self.failure(problem, &habits);
        let debugging = self.look(problem).debugging(self, &habits, &failure).unwrap()?;
        Some(Habits { place: Some(debugging.place), ..habits })
    }

    fn logic(&self, problem: &'static dyn Problem, habits: Habits) -> Option<Verdict> {
        Some(verdict(&self.judge(problem, &self.placed(problem, habits)?)))
    }
}

fn verdict(judgement: &Judgement) -> Verdict {
    judgement.rejection.as_ref().map_or(Verdict::Ac, |it| it.attempt.verdict)
}

/// `layout`, with `SUM` for the right answer, `SLIP` for one that is sometimes wrong, `OFF` for one
/// that always is, `ROW` for the list, and `EACH` for a line with a number for each of its own. That
/// is not the number itself, which in a list of one is the right answer too.
fn laid_out(layout: &str, input: &Input) -> String {
    let list = numbers(input);
    let sum: i64 = list.iter().sum();
    layout
        .replace("SUM", &sum.to_string())
        .replace("SLIP", &(sum + i64::from(list[0] % 7 == 3)).to_string())
        .replace("OFF", &(sum + 1).to_string())
        .replace("ROW", &format!("{list:?}"))
        .replace("EACH", &list.iter().map(|it| it + 10_000).join("\n"))
}

fn plain(output: impl Fn(&Input) -> String + Sync) -> Program<impl Fn(&str) -> Execution + Sync> {
    Program(move |text: &str| TOY.validate(text).map_or(crashing(), |it| printing(output(&it))))
}

/// Reads a count, and then prints what `output` makes of each case and those before it.
fn counted(
    output: impl Fn(&[Input], &Input) -> String + Sync,
) -> Program<impl Fn(&str) -> Execution + Sync> {
    Program(move |text: &str| {
        let lines = text.lines().collect_vec();
        let cases = lines[1..].chunks(2).map(|case| TOY.validate(&case.join("\n")));
        match cases.collect::<Result<Vec<_>, _>>() {
            Ok(cases) if lines[0].parse() == Ok(cases.len()) => {
                printing((0..cases.len()).map(|at| output(&cases[..at], &cases[at])).join("\n"))
            }
            _ => crashing(),
        }
    })
}

fn in_exam_form(layout: &'static str) -> Program<impl Fn(&str) -> Execution + Sync> {
    counted(move |before, case| {
        laid_out(layout, case).replace('@', &(before.len() + 1).to_string())
    })
}

#[rstest]
fn the_answer_is_found_whether_it_is_right_or_sometimes_wrong(
    #[values(
        "ROW\nANS",
        "ANS\nROW\ndone",
        "ROW\r\n\r\nANS\r\n\r\nROW",
        "EACH\nANS",
        "ANS\n0\nEACH",
        "0\nEACH\nANS\ntook 0.3 s",
        "ROW\nanswer: ANS",
        "1 2 3 ANS",
        "n = 0\nsum=ANS\nleft 0 ROW 7"
    )]
    layout: &str,
    #[values(("SUM", Verdict::Ac), ("SLIP", Verdict::Wa))] answer: (&str, Verdict),
) {
    let program = plain(|input| laid_out(&layout.replace("ANS", answer.0), input));
    assert_eq!(program.logic(TOY, Habits::default()), Some(answer.1));
}

#[rstest]
#[case::the_only_bare_line_though_never_right("ROW\nOFF", Some(Verdict::Wa))]
#[case::after_a_labelled_print_that_is_right("sum: SUM\nSLIP", Some(Verdict::Wa))]
#[case::after_a_bare_print_that_is_right("SUM\nSLIP", Some(Verdict::Wa))]
#[case::outdone_by_a_labelled_print("sum: SUM\nOFF", None)]
#[case::between_two_others("OFF\nSUM\nOFF", None)]
#[case::nowhere("EACH\nOFF\nOFF", None)]
fn a_line_is_never_the_answer_just_for_being_right(
    #[case] layout: &str,
    #[case] logic: Option<Verdict>,
) {
    assert_eq!(plain(|input| laid_out(layout, input)).logic(TOY, Habits::default()), logic);
}

#[test]
fn a_print_on_a_rare_path_is_set_aside() {
    let layout = |input: &Input| if numbers(input).len() == 20 { "here\nSUM" } else { "SUM" };
    let program = plain(|input| laid_out(layout(input), input));
    assert_eq!(program.logic(TOY, Habits::default()), Some(Verdict::Ac));
}

#[test]
fn a_program_that_sometimes_runs_on_past_its_answer_is_not_excused() {
    let layout = |input: &Input| if numbers(input)[0] % 2 == 0 { "SUM\n-1" } else { "SUM" };
    assert_eq!(plain(|input| laid_out(layout(input), input)).logic(TOY, Habits::default()), None);
}

#[rstest]
#[case::right(0, Verdict::Ac)]
#[case::a_line_too_many(1, Verdict::Wa)]
fn answers_of_any_number_of_lines_are_told_by_their_looks(
    #[case] repeated: usize,
    #[case] logic: Verdict,
) {
    let program = Program(|text: &str| {
        let answer = ECHO.validate(text).unwrap().answer();
        let mut lines = answer.lines().chain(answer.lines().skip(3).take(repeated));
        printing(format!("start\n{}\nend", lines.join("\nnext 1\n")))
    });
    assert_eq!(program.logic(ECHO, Habits::default()), Some(logic));
}

#[test]
fn a_mistake_is_named_and_shrunk_under_every_habit_at_once() {
    let mistakes = named(TOY, &["caps-at-50"]);
    let program = counted(|before, case| {
        let lab_kit::Outcome::Answer(answer) = case.outcome(mistakes) else { unreachable!() };
        laid_out(&format!("EACH\n#{} {answer}\nROW", before.len() + 1), case)
    });
    let failure = program.failure(TOY, &Habits::default());
    let exam = program.look(TOY).exam_form(&program, &Habits::default(), &failure).unwrap();
    let habits = program.placed(TOY, exam.unwrap()).unwrap();
    let rejection = program.judge(TOY, &habits).rejection.unwrap();
    assert_eq!(diagnosis(TOY, &rejection), ["caps-at-50"]);
    assert_eq!(numbers(&rejection.attempt.input), [51]);
}

#[rstest]
#[case::whole(true, "#@ SUM", Some((true, Label::Ignored)))]
#[case::never_right(true, "#@ OFF", Some((true, Label::Ignored)))]
#[case::count_alone(true, "SUM", Some((true, Label::Refused)))]
#[case::label_alone(false, "#1 SUM", Some((false, Label::Ignored)))]
#[case::numbered_prints(false, "#1 ROW\n#2 ROW\nSUM", None)]
#[case::just_wrong(false, "OFF", None)]
fn just_as_much_of_the_exams_form_is_seen_as_there_is(
    #[case] counts: bool,
    #[case] layout: &'static str,
    #[case] seen: Option<(bool, Label)>,
) {
    let (exam, plain) = (in_exam_form(layout), plain(|input| laid_out(layout, input)));
    let program = Program(|text: &str| if counts { exam.0(text) } else { plain.0(text) });
    let failure = program.failure(TOY, &Habits::default());
    let habits = program.look(TOY).exam_form(&program, &Habits::default(), &failure).unwrap();
    assert_eq!(habits.map(|it| (it.counts, it.label)), seen);
}

#[rstest]
#[case("#@ SUM", Verdict::Ac)]
#[case("SUM", Verdict::Wa)]
#[case("# @ SUM", Verdict::Wa)]
#[case("SUM #@ SUM", Verdict::Wa)]
fn the_exam_requires_its_label(#[case] layout: &'static str, #[case] expected: Verdict) {
    assert_eq!(verdict(&in_exam_form(layout).judge(TOY, &Habits::EXAM)), expected);
}

fn together(program: &impl Runner<Error = Infallible>, habits: &Habits) -> habits::Together {
    let session = Session::new(TOY, program, LIMIT, &|_| ());
    habits::together(&session, habits, &generating(300), 300).unwrap()
}

#[test]
fn state_that_is_kept_shrinks_to_the_fewest_and_smallest_cases() {
    // A 42 sets a flag that is never cleared, and that matters two cases later.
    let program = counted(|before, case| {
        let is_spoilt = before.iter().rev().skip(1).any(|it| numbers(it).contains(&42));
        laid_out(&format!("#{} {}", before.len() + 1, if is_spoilt { "OFF" } else { "SUM" }), case)
    });
    let failure = together(&program, &Habits::EXAM).failure.unwrap();
    assert_eq!(failure.input, "3\n1\n42\n1\n0\n1\n0\n");
    assert_eq!((&*failure.expected, failure.verdict), ("#1 42\n#2 0\n#3 0\n", Verdict::Wa));
}

#[test]
fn prints_between_the_answers_of_several_cases_are_set_aside() {
    let program = in_exam_form("EACH\n#@ SUM\nROW");
    let together = together(&program, &program.placed(TOY, Habits::EXAM).unwrap());
    assert!(together.inputs > 100 && together.failure.is_none());
}

#[test]
fn another_way_of_feeding_gains_only_where_it_changes_a_deaf_program() {
    let hear = |layout: &str| {
        let program = plain(|input| laid_out(layout, input));
        program.look(TOY).hear(&program, &Habits::default()).unwrap()
    };
    let gain = |before, after| hear(after).gain_over(&hear(before));
    assert_eq!(gain("0", "SUM"), Some(Gain::Answered));
    assert_eq!(gain("0", "OFF"), Some(Gain::Varied));
    assert_eq!(gain("0", "none"), Some(Gain::Changed));
    assert_eq!([gain("0", "0"), gain("OFF", "OFF 1"), gain("SUM 1", "SUM 2")], [None; 3]);
}

#[test]
fn a_crash_is_the_same_whatever_its_threads_number() {
    let hear = |message: &str| {
        let stderr = |text: &str| format!("thread {} {message}", text.len()).into();
        let program = Program(|text: &str| Execution { stderr: stderr(text), ..crashing() });
        program.look(TOY).hear(&program, &Habits::default()).unwrap()
    };
    let gains = ["no file", "bad index"].map(|it| hear(it).gain_over(&hear("no file")));
    assert_eq!(gains, [None, Some(Gain::Changed)]);
}

#[rstest]
#[case::printing(1 << 17, Verdict::Ac)]
#[case::computing(1, Verdict::Tle)]
fn only_a_run_that_prints_much_gets_more_time(#[case] dots: usize, #[case] logic: Verdict) {
    let quick = plain(|input| laid_out(&format!("{}\nSUM", ".".repeat(dots)), input));
    let slow = Program(|text: &str| taking(LIMIT + ms(1), quick.0(text)));
    let habits = Habits { floods: true, ..quick.placed(TOY, Habits::default()).unwrap() };
    assert_eq!(verdict(&slow.judge(TOY, &habits)), logic);
}

#[rstest]
#[case::each_has_its_own(&["ROW\n", "", "SUM\n", "end"], &[0, 3])]
#[case::one_prints_both(&["ROW\n", "ROW\nSUM"], &[])]
fn prints_are_named_only_if_the_answer_is_left_without_them(
    #[case] prints: &[&str],
    #[case] culprits: &[usize],
) {
    let with =
        |on: &[usize], input: &Input| laid_out(&on.iter().map(|&at| prints[at]).join(""), input);
    let all = (0..prints.len()).collect_vec();
    let program = plain(|input| with(&all, input));
    let failure = program.failure(TOY, &Habits::default());
    let debugging = program.look(TOY).debugging(&program, &Habits::default(), &failure).unwrap();
    let run = |on: &[usize], text: &str| TOY.validate(text).map(|it| printing(with(on, &it)));
    assert_eq!(debugging.unwrap().culprits(&all, run).unwrap(), culprits);
}
