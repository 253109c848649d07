//! What can be asked of an input besides its answer: cost, rounds, witness and named state.

use std::cell::Cell as Counter;

use lab_kit::{
    About, Atom, Board, Case, Cell, Halt, Heading, Input, Invalid, Lab, Mistakes, Order, Outcome,
    Problem, Reader, Run, Scene, Trace, Value, Witness, Writer, text,
};
use rstest::rstest;

struct Size(i64);

impl Case for Size {
    fn read(input: &mut Reader) -> Result<Size, Invalid> {
        input.int("N", 0..=10_000_000).map(Size)
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.0]);
    }

    fn cuts(&self) -> Vec<Size> {
        Vec::new()
    }
}

lab_kit::mistakes! {
    Slip "slip" wrong: "It slips." right: "Do not slip."
}

macro_rules! lab {
    ($model:expr) => {
        &Lab::new(About::new("size-1", ["Size", "크기"], "", ""), &[("any", |_| Size(1))], $model)
    };
}

static WALK: &dyn Problem = lab!(walk);
static SEARCH: &dyn Problem = lab!(search);
static DIRECT: &dyn Problem = lab!(direct);

thread_local!(static PLAYS: Counter<usize> = const { Counter::new(0) });

fn walk(&Size(steps): &Size, run: &mut Run<Mistake>) -> Result<String, Halt> {
    run.scene(|| Scene::new(100, 100, "sand"));
    for round in 0..=steps {
        run.work(10);
        run.frame(round, if round == 0 { "start" } else { "step" }, |_| "a step".into());
        run.state(|state| {
            state.board("sand", &Board::from_fn(100, 100, |cell| (cell.col > 1).then_some(round)));
            state.cell(["row", "column"], Cell::new(1, 1 + round));
            let crowd = [Heading::West, Heading::North].map(|heading| [heading.into()]);
            state.pieces("crowd", &["heading"], Order::Any, crowd);
            state.pieces("queue", &["heading"], Order::Matters, crowd);
        });
    }
    Ok(steps.to_string())
}

fn search(&Size(choices): &Size, run: &mut Run<Mistake>) -> Result<String, Halt> {
    run.allow(5_000_000);
    run.scene(|| Scene::new(1, 1, "choice"));
    run.frame(0, "start", |_| "nothing is chosen".into());
    run.spend(choices as usize)?;
    run.witness(|| Witness::new(text!("Take number {choices}.", "{choices}번을 고릅니다.")));
    run.frame(1, "choose", |_| "the last is chosen".into());
    Ok(choices.to_string())
}

fn direct(&Size(length): &Size, run: &mut Run<Mistake>) -> Result<String, Halt> {
    PLAYS.set(PLAYS.get() + 1);
    Ok(if run.makes(Mistake::Slip) { "0" } else { "1" }.repeat(length as usize))
}

fn input(problem: &'static dyn Problem, size: i64) -> Input {
    problem.validate(&size.to_string()).unwrap()
}

#[rstest]
#[case::a_simulation(WALK, 1 + 4 + 40, Some(3))]
#[case::a_search(SEARCH, 1 + 2 + 3, None)]
#[case::a_model_that_counts_nothing(DIRECT, 1, None)]
fn cost_is_numbers_phases_and_work_and_only_a_simulation_has_rounds(
    #[case] problem: &'static dyn Problem,
    #[case] cost: u64,
    #[case] rounds: Option<u64>,
) {
    assert_eq!((input(problem, 3).cost(), input(problem, 3).rounds()), (cost, rounds));
}

#[test]
fn only_a_search_has_a_witness() {
    assert_eq!(input(SEARCH, 3).witness().unwrap().to_string(), "Take number 3.");
    assert_eq!(input(WALK, 3).witness(), None);
    assert_eq!([WALK, SEARCH, DIRECT].map(|it| it.is_search()), [false, true, false]);
}

#[rstest]
#[case(5_000_000, Outcome::Answer("5000000\n".into()))]
#[case(5_000_001, Outcome::Halted(Halt::Unknown))]
fn a_model_may_allow_mistaken_runs_more(#[case] choices: i64, #[case] outcome: Outcome) {
    assert_eq!(input(SEARCH, choices).outcome(Mistakes::only(0)), outcome);
}

#[test]
fn a_model_need_not_draw() {
    assert_eq!([WALK, SEARCH, DIRECT].map(|it| it.draws()), [true, true, false]);
    let (recording, outcome) = input(DIRECT, 2).record(Mistakes::NONE);
    assert_eq!(outcome, Outcome::Answer("11\n".into()));
    assert_eq!(recording.cursor().frame().caption, "this problem has nothing to draw");
}

#[rstest]
#[case::once_for_each_set(1, 2)]
#[case::unless_a_mistaken_answer_is_too_long_to_keep(300_000, 4)]
fn an_input_and_its_clones_are_played(#[case] length: i64, #[case] plays: usize) {
    let (input, before) = (input(DIRECT, length), PLAYS.get());
    for input in [input.clone(), input.clone(), input] {
        assert_ne!(input.outcome(Mistakes::only(0)), Outcome::Answer(input.answer()));
        assert_eq!((input.cost(), input.rounds(), input.open_question()), (1, None, None));
    }
    assert_eq!(PLAYS.get() - before, plays);
}

#[test]
fn a_state_has_its_frames_round_and_phase_and_says_what_its_values_are() {
    let (trace, _) = input(WALK, 2).trace(Mistakes::NONE);
    let last = &trace.states[2];
    assert_eq!((trace.states.len(), trace.omitted, last.round, last.phase), (3, 0, 2, "step"));
    let Some(Value::Board(sand)) = last.get("sand") else { panic!("sand is a board") };
    assert_eq!(sand.values()[..2], [Atom::Empty, Atom::Number(2)]);
    assert_eq!(last.get("column"), Some(&Value::Scalar(Atom::Ordinal(3))));
    for (name, first) in [("crowd", Heading::North), ("queue", Heading::West)] {
        let Some(Value::Pieces { pieces, .. }) = last.get(name) else { panic!("{name} is a list") };
        assert_eq!(pieces[0], [Atom::Heading(first)]);
    }
}

#[test]
fn a_long_trace_stops_at_its_limit_and_says_how_much_is_missing() {
    let (trace, outcome) = input(WALK, 99_999).trace(Mistakes::NONE);
    assert_eq!(trace.states.len(), Trace::LIMIT / 10_000);
    assert_eq!(trace.states.len() + trace.omitted, 100_000);
    assert_eq!(outcome, Outcome::Answer("99999\n".into()));
}
