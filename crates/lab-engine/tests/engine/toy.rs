//! Problems that cost nothing to play, on a list of numbers.

use lab_engine::judge::{self, Origin, Plan};
use lab_kit::{About, Case, Dice, Halt, Input, Invalid, Lab, Problem, Reader, Run, Shape, Writer};

const ABOUT: About = About::new("toy", ["Toy", "장난감"], "", "");
const SHAPES: &[Shape<List>] =
    &[("any", |dice| list(dice, 1..=60)), ("max", |dice| list(dice, 1000..=1000))];

/// Add them up.
pub static TOY: &dyn Problem = &Lab::new(ABOUT, SHAPES, model);

/// The same, as a search that is long whatever the input.
pub static LONG_SEARCH: &dyn Problem = &Lab::new(ABOUT, SHAPES, |list, run| {
    run.work(1 << 20);
    model(list, run)
});

/// The same, as a search that is long for a list of more than five.
pub static STEEP_SEARCH: &dyn Problem = &Lab::new(ABOUT, SHAPES, |list, run| {
    run.work(if list.0.len() > 5 { 1 << 20 } else { 0 });
    model(list, run)
});

/// An answer of many lines, or none: for each odd number, a long word that ends with the sum so far.
pub static ECHO: &dyn Problem = &Lab::new(ABOUT, SHAPES, |List(numbers), run| {
    let ends = (0..numbers.len()).filter(|&at| numbers[at] % 2 == 1);
    let line = |end| Ok(format!("{:->120}", model(&List(numbers[..=end].into()), run)?));
    Ok(ends.map(line).collect::<Result<Vec<_>, Halt>>()?.join("\n"))
});

/// The statement leaves open whether this number counts. No generator makes it.
pub const OPEN: i64 = 100;
/// Makes a short list heavy. No generator makes it.
pub const HEAVY: i64 = 101;

lab_kit::mistakes! {
    SkipsFirst "skips-first" wrong: "It leaves out the first number." right: "All count."
    CapsAt50 "caps-at-50" wrong: "It adds at most 50." right: "There is no cap."
    DoublesTens "doubles-tens" wrong: "It adds a multiple of 10 twice." right: "Each counts once."
    DividesByZero "divides-by-zero" wrong: "It crashes on 0." right: "0 is legal."
    LoopsOn13 "loops-on-13" wrong: "It never gets past 13." right: "13 is legal."
    DropsSevens "drops-sevens" wrong: "It leaves out 7." right: "All count."
    ZeroesSevens "zeroes-sevens" wrong: "It reads 7 as 0." right: "7 is 7."
}

struct List(Vec<i64>);

impl Case for List {
    fn read(input: &mut Reader) -> Result<List, Invalid> {
        let count = input.int("N", 1..=1000)?;
        input.list(count, |input| input.int("number", 0..=HEAVY)).map(List)
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.0.len() as i64]);
        out.line(self.0.iter().copied());
    }

    fn cuts(&self) -> Vec<List> {
        lab_kit::fewer(&self.0).map(List).collect()
    }
}

fn list(dice: &mut Dice, lengths: std::ops::RangeInclusive<i64>) -> List {
    List((0..dice.grown(lengths)).map(|_| dice.between(0..=99)).collect())
}

fn model(List(numbers): &List, run: &mut Run<Mistake>) -> Result<String, Halt> {
    use Mistake::*;
    let mut sum = 0;
    for &number in &numbers[usize::from(run.makes(SkipsFirst))..] {
        match number {
            0 if run.makes(DividesByZero) => return Err(Halt::Crash),
            13 if run.makes(LoopsOn13) => return Err(Halt::Endless),
            7 if run.makes(DropsSevens) || run.makes(ZeroesSevens) => continue,
            OPEN => run.leaves_open("The statement does not say whether 100 counts."),
            HEAVY => run.work(1 << 30),
            _ => {}
        }
        let times = if number % 10 == 0 && run.makes(DoublesTens) { 2 } else { 1 };
        sum += times * if run.makes(CapsAt50) { number.min(50) } else { number };
    }
    Ok(sum.to_string())
}

pub fn input(numbers: &[i64]) -> Input {
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    TOY.validate(&format!("{} {}", numbers.len(), words.join(" "))).unwrap()
}

pub fn numbers(input: &Input) -> Vec<i64> {
    input.text().split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

pub fn holds(number: i64) -> impl Fn(&Input) -> bool {
    move |input| numbers(input).contains(&number)
}

pub fn fixture(name: &str, numbers: &[i64]) -> judge::Case {
    judge::Case { origin: Origin::Fixture(name.into()), input: input(numbers) }
}

/// `count` generated cases, and no stored ones.
pub fn generating(count: usize) -> Plan {
    Plan { given: Vec::new(), keep_whole: false, fixtures: Vec::new(), seed: 1, count: Some(count) }
}

/// These lists as the user's cases, named by their places from 0, and no generated ones.
pub fn giving(lists: &[&[i64]]) -> Plan {
    let case = |(place, list): (usize, &&[i64])| judge::Case {
        origin: Origin::Given(place.to_string()),
        input: input(list),
    };
    Plan { given: lists.iter().enumerate().map(case).collect(), ..generating(0) }
}
