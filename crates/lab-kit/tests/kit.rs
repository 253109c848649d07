//! The parts of the kit that the problems' own suites lean on without checking.

use itertools::Itertools;
use lab_kit::{
    About, Board, Case, Cell, Cut, Halt, Heading, Input, Invalid, Lab, Mistakes, Outcome, Problem,
    Reader, Run, Scene, Trial, Writer, fewer, shrink, spiral,
};
use rstest::rstest;

/// A list of numbers, whose answer is their sum.
struct Numbers(Vec<i64>);

impl Case for Numbers {
    fn read(input: &mut Reader) -> Result<Numbers, Invalid> {
        let count = input.int("N", 1..=100)?;
        input.list(count, |input| input.int("A", 1..=1000)).map(Numbers)
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.0.len() as i64]);
        out.line(self.0.iter().copied());
    }

    fn cuts(&self) -> Vec<Numbers> {
        fewer(&self.0).map(Numbers).collect()
    }
}

lab_kit::mistakes! {
    Dawdles "dawdles" wrong: "It is slow." right: "Be quick."
}

fn add_up(case: &Numbers, run: &mut Run<Mistake>) -> Result<String, Halt> {
    run.scene(|| Scene::new(1, 2, "sum"));
    let mut sum = 0;
    for (round, number) in (0..).zip(&case.0) {
        sum += number;
        run.spend(400_000)?;
        run.frame(round, "add", |frame| {
            frame.set(Cell::new(1, 1 + round % 2), sum);
            format!("plus {number}")
        });
    }
    Ok(sum.to_string())
}

static SUM: &dyn Problem = &Lab::new(
    About::new("sum-1", ["Sum", "합"], "", ""),
    &[("any", |dice| Numbers((0..dice.grown(1..=100)).map(|_| dice.between(1..=1000)).collect()))],
    add_up,
);

fn numbers(input: &Input) -> Vec<i64> {
    input.text().split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

#[rstest]
#[case::one_large_number(|numbers: &[i64]| numbers.iter().any(|&it| it >= 700), "1\n700\n")]
#[case::a_tie(|numbers: &[i64]| !numbers.iter().all_unique(), "2\n1 1\n")]
fn shrinking_reaches_the_least_failure(#[case] fails: fn(&[i64]) -> bool, #[case] least: &str) {
    let start = SUM.validate("7  31 950 573 8 573 402 66").unwrap();
    let mut tried = Vec::new();
    let shrunk = shrink(SUM, start, |input| {
        tried.push(input.text().to_owned());
        if fails(&numbers(input)) { Trial::Fails } else { Trial::Passes }
    });
    assert_eq!((shrunk.text(), tried.iter().all_unique()), (least, true));
}

#[test]
fn shrinking_stops_when_told() {
    let (start, mut trials) = (SUM.validate("2  5 6").unwrap(), 0);
    let shrunk = shrink(SUM, start, |_| {
        trials += 1;
        Trial::OutOfBudget
    });
    assert_eq!((shrunk.text(), trials), ("2\n5 6\n", 1));
}

#[test]
fn cases_grow_and_depend_only_on_seed_and_index() {
    let size = |indices: std::ops::Range<u64>| {
        indices.map(|index| SUM.case(1, index).numbers()).max().unwrap()
    };
    assert!(size(0..10) <= 4 && size(118..128) > 50);
    assert_eq!(SUM.case(1, 99).text(), SUM.case(1, 99).text());
    assert_ne!(SUM.case(1, 99).text(), SUM.case(2, 99).text());
}

#[test]
fn only_a_mistaken_run_has_a_budget() {
    let input = SUM.validate("3  1 2 3").unwrap();
    assert_eq!(input.answer(), "6\n");
    assert_eq!(input.outcome(Mistakes::only(0)), Outcome::Halted(Halt::Unknown));
}

#[test]
fn a_cursor_seeks_both_ways() {
    let (recording, _) = SUM.validate("4  1 2 3 4").unwrap().record(Mistakes::NONE);
    let mut cursor = recording.cursor();
    for (index, board) in [
        (3, [Some(6), Some(10)]),
        (0, [Some(1), None]),
        (2, [Some(6), Some(3)]),
        (99, [Some(6), Some(10)]),
    ] {
        cursor.seek(index);
        assert_eq!(cursor.board().values(), board);
    }
    assert_eq!(cursor.frame().caption, "plus 4");
}

#[rstest]
#[case("2\n1\n", 2, true)]
#[case("1\n\n0", 3, false)]
#[case("1\n1\n1", 3, false)]
fn a_fault_has_its_line(#[case] text: &str, #[case] line: usize, #[case] truncated: bool) {
    let invalid = SUM.validate(text).unwrap_err();
    assert_eq!((invalid.line, invalid.truncated), (line, truncated));
}

#[test]
fn a_cut_moves_cells_with_their_values() {
    let board = Board::from_fn(5, 5, |cell| cell);
    for cut in [Cut::lines(&board), Cut::squares(&board), Cut::rings(&board)].concat() {
        let smaller = cut.board(&board);
        assert!(smaller.values().len() < 25);
        assert!(smaller.cells().all(|cell| cut.cell(smaller[cell]) == Some(cell)));
    }
    assert!(Cut::rings(&board).iter().all(|cut| cut.cell(Cell::new(3, 3)).is_some()));
}

#[test]
fn the_spiral_leaves_westward_and_ends_in_the_corner() {
    let steps = spiral(3);
    assert_eq!(steps[..2], [(Heading::West, Cell::new(2, 1)), (Heading::South, Cell::new(3, 1))]);
    assert_eq!((steps.len(), steps[7]), (8, (Heading::West, Cell::new(1, 1))));
}
