//! The rules word for word, with the known mistakes as switches.

use std::iter::successors;

use itertools::Itertools;
use lab_kit::{Board, Cell, Halt, Heading};

use crate::picture;
use crate::state::{name, Case, Hunt, Shark, EMPTY, SHARK};
use Mistake::*;

lab_kit::mistakes! {
    FirstFound "first-found"
        wrong: "The shark takes the first prey met by a search that tries up, left, right, down."
        right: "No order of directions settles ties: compare all the nearest by row, then by column."
    StartStaysNine "start-stays-nine"
        wrong: "The starting cell keeps its 9 and acts as a fish of size 9."
        right: "The starting cell is empty water, so clear it after reading."
    EatsItself "eats-itself"
        wrong: "The shark's own cell counts as a fish of size 9, so from size 10 it eats itself for ever."
        right: "The shark can outgrow 9, so keep its position apart from the fish."
    WalledOffHangs "walled-off-hangs"
        wrong: "The hunt goes on while a smaller fish is left, and never ends if that fish is walled off."
        right: "Stop as soon as no smaller fish can be reached."
    WalledOffCrashes "walled-off-crashes"
        wrong: "The program expects to reach any smaller fish, and crashes if that fish is walled off."
        right: "The search may find nothing although smaller fish are left; then stop."
    EqualBlocks "equal-blocks"
        wrong: "A fish of the shark's own size blocks the way."
        right: "The shark swims through a fish of its own size; only a larger one blocks."
    EqualEdible "equal-edible"
        wrong: "The shark eats fish of its own size."
        right: "Only a strictly smaller fish can be eaten."
    MealsCarryOver "meals-carry-over"
        wrong: "The count of meals is kept when the shark grows."
        right: "The count of meals returns to 0 each time the shark grows."
    ColumnFirst "column-first"
        wrong: "Among the nearest prey the leftmost wins, and then the topmost."
        right: "Among the nearest prey the topmost wins, and then the leftmost."
    Manhattan "manhattan"
        wrong: "Reachable prey is ranked and timed by rows plus columns apart."
        right: "Distance is the length of the shortest way round the larger fish."
    StopsAtSix "stops-at-six"
        wrong: "The shark stops growing at size 6, so it never eats a fish of size 6."
        right: "The shark's size has no limit."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut sea = case.sea.clone();
    let start = sea.cells().find(|&cell| sea[cell] == SHARK).expect("a case has a shark");
    let mut shark = Shark { cell: start, size: 2, meals: 0, clock: 0 };
    if !run.makes(StartStaysNine) {
        sea[start] = EMPTY;
    }
    run.scene(|| picture::scene(&sea));
    run.frame(0, "start", |frame| picture::start(frame, &sea, &shark));
    run.state(|state| name(state, &sea, &shark));

    let mut round = 1;
    while let Some(hunt) = hunt(&sea, &shark, run)? {
        // The search looks at four sides of each cell.
        run.work(4 * sea.values().len());
        run.frame(round, "hunt", |frame| picture::hunt(frame, &sea, &shark, &hunt));
        run.state(|state| name(state, &sea, &shark));

        shark.clock += hunt.steps;
        shark.cell = hunt.target;
        let fish = std::mem::replace(&mut sea[hunt.target], EMPTY);
        shark.meals += 1;
        run.frame(round, "eat", |frame| picture::eat(frame, &sea, &shark, fish));
        run.state(|state| name(state, &sea, &shark));

        if shark.meals == shark.size && !(run.makes(StopsAtSix) && shark.size == 6) {
            shark.size += 1;
            if !run.makes(MealsCarryOver) {
                shark.meals = 0;
            }
            run.frame(round, "grow", |frame| picture::grow(frame, &sea, &shark));
            run.state(|state| name(state, &sea, &shark));
        }
        round += 1;
    }

    let walled_off = sea.cells().filter(|&cell| shark.can_eat(sea[cell], run)).collect_vec();
    run.frame(round, "stop", |frame| picture::stop(frame, &sea, &shark, &walled_off));
    run.state(|state| name(state, &sea, &shark));
    match walled_off[..] {
        [_, ..] if run.makes(WalledOffCrashes) => Err(Halt::Crash),
        [_, ..] if run.makes(WalledOffHangs) => Err(Halt::Endless),
        _ => Ok(shark.clock.to_string()),
    }
}

impl Shark {
    fn can_enter(&self, fish: i64, run: &Run) -> bool {
        fish < self.size || fish == self.size && !run.makes(EqualBlocks)
    }

    fn can_eat(&self, fish: i64, run: &Run) -> bool {
        fish != EMPTY && (fish < self.size || fish == self.size && run.makes(EqualEdible))
    }
}

fn hunt(sea: &Board<i64>, shark: &Shark, run: &Run) -> Result<Option<Hunt>, Halt> {
    if run.makes(EatsItself) && shark.can_eat(SHARK, run) {
        return Err(Halt::Endless);
    }
    let Search { found, steps_to } = search(sea, shark, run);
    let distance = |cell: Cell| {
        if run.makes(Manhattan) {
            (cell.row - shark.cell.row).abs() + (cell.col - shark.cell.col).abs()
        } else {
            steps_to[cell].expect("the search found it")
        }
    };
    let prey = found.into_iter().filter(|&cell| shark.can_eat(sea[cell], run));
    let mut nearest = prey.min_set_by_key(|&cell| distance(cell));
    match () {
        () if run.makes(FirstFound) => {}
        () if run.makes(ColumnFirst) => nearest.sort_by_key(|cell| (cell.col, cell.row)),
        () => nearest.sort_by_key(|cell| (cell.row, cell.col)),
    }
    let one_step_back = |&cell: &Cell| {
        let fewer = steps_to[cell].map(|steps| steps - 1);
        cell.sides().into_iter().find(|&side| steps_to.get(side) == Some(&fewer))
    };
    Ok(nearest.split_first().map(|(&target, rivals)| Hunt {
        target,
        steps: distance(target),
        rivals: rivals.to_vec(),
        way_back: successors(Some(target), one_step_back).collect(),
    }))
}

struct Search {
    /// Every cell that the shark can reach, in the order found.
    found: Vec<Cell>,
    steps_to: Board<Option<i64>>,
}

fn search(sea: &Board<i64>, shark: &Shark, run: &Run) -> Search {
    let (mut found, mut steps_to) = (vec![shark.cell], sea.map(|_| None));
    steps_to[shark.cell] = Some(0);
    let mut searched = 0;
    while let Some(&from) = found.get(searched) {
        for heading in [Heading::North, Heading::West, Heading::East, Heading::South] {
            let to = from.step(heading);
            if steps_to.get(to) == Some(&None) && shark.can_enter(sea[to], run) {
                steps_to[to] = steps_to[from].map(|steps| steps + 1);
                found.push(to);
            }
        }
        searched += 1;
    }
    Search { found, steps_to }
}
