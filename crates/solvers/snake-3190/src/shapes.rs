//! Generators, each aimed at a boundary or a tie in the rules.
//!
//! A snake that turns at random dies within seconds, so most of these steer it.

use itertools::{chain, Itertools};
use lab_kit::{Board, Cell, Dice, Heading, Shape};

use crate::state::{Case, Game, Turn, START};

pub(crate) const ALL: &[Shape<Case>] = &[
    ("roaming", roaming),
    ("biting", biting),
    ("laps", laps),
    ("back-to-start", back_to_start),
    ("blind", blind),
    ("long-legs", |dice| long_legs(dice.grown(10..=100), dice.grown(2..=100), dice)),
    ("max", |dice| long_legs(100, 100, dice)),
    ("max-coiled", max_coiled),
];

const MOST_APPLES: usize = 100;
const MOST_TURNS: usize = 100;
const LATEST: i64 = 10_000;

/// Keeps clear of everything for a while, and then goes straight on into any of the four walls.
fn roaming(dice: &mut Dice) -> Case {
    let (mut tour, appetite) = (Tour::new(dice.grown(2..=30)), dice.pick(&[0, 15, 40]));
    tour.step(dice.chance(appetite));
    for _ in 0..dice.grown(1..=60) * dice.between(1..=4) {
        let Some(way) = dice.shuffled(tour.safe_ways()).pop() else { break };
        tour.face(way);
        tour.step(dice.chance(appetite));
    }
    tour.finish(dice)
}

/// Grows fast and stays close to itself, until it turns into some part of its body.
fn biting(dice: &mut Dice) -> Case {
    let mut tour = Tour::new(dice.grown(3..=12));
    tour.step(dice.chance(70));
    for _ in 0..200 {
        let bite = tour.ways().into_iter().find(|&way| tour.game.snake.contains(&tour.ahead(way)));
        if let Some(way) = bite.filter(|_| dice.chance(30)) {
            tour.face(way);
            break;
        }
        let Some(way) = dice.shuffled(tour.safe_ways()).pop() else { break };
        tour.face(way);
        tour.step(dice.chance(70));
    }
    tour.finish(dice)
}

/// Circles a rectangle, either way round, until the snake is as long as the lap or just shorter.
fn laps(dice: &mut Dice) -> Case {
    let (across, down) = (dice.grown(1..=12).min(dice.grown(1..=12)), dice.between(1..=2));
    let run_up = dice.between(1..=3);
    let length = 2 * (across + down) - dice.pick(&[0, 1, 1, 2]);
    let mut tour = Tour::new(1 + run_up + across.max(down) + dice.between(0..=2));
    tour.go(Heading::East, run_up, length);
    let mut lap = [
        (Heading::East, across),
        (Heading::South, down),
        (Heading::West, across),
        (Heading::North, down),
    ];
    if dice.chance(50) {
        lap = [lap[1], lap[0], lap[3], lap[2]];
    }
    for (way, steps) in lap.into_iter().cycle().take(dice.between(4..=12) as usize) {
        tour.go(way, steps, length);
    }
    tour.finish(dice)
}

/// Eats all the way round to (1, 1), where the tail still is or has only just been.
fn back_to_start(dice: &mut Dice) -> Case {
    let (across, down) = (dice.grown(1..=12), dice.grown(1..=12));
    let length = 2 * (across + down) - dice.pick(&[0, 0, 1, 2]);
    let mut tour = Tour::new(1 + across.max(down) + dice.between(0..=1));
    let sides = [Heading::East, Heading::South, Heading::West, Heading::North];
    for (way, steps) in sides.into_iter().zip([across, down, across, down]) {
        tour.go(way, steps, length);
    }
    if dice.chance(50) {
        tour.face(Heading::East);
    }
    tour.finish(dice)
}

/// Apples anywhere, up to a full board, and turns that take no care.
fn blind(dice: &mut Dice) -> Case {
    let side = dice.grown(2..=20);
    let cells = dice.shuffled(Board::new(side, side, ()).cells().filter(|&cell| cell != START));
    let count = if dice.chance(25) { 100 } else { dice.grown(0..=100) };
    let apples = cells.into_iter().take(count as usize).collect();
    let mut second = 0;
    let turns = (0..dice.grown(1..=100)).map(|_| {
        second += dice.between(1..=side);
        Turn { second, letter: dice.pick(&['L', 'D', 'D']) }
    });
    Case { side, apples, turns: turns.collect() }
}

/// Runs from wall to wall, or nearly, so that times and coordinates have several digits.
fn long_legs(side: i64, legs: i64, dice: &mut Dice) -> Case {
    let (mut tour, length) = (Tour::new(side), 1 + legs);
    let sides = [Heading::East, Heading::South, Heading::West, Heading::North];
    for way in sides.into_iter().cycle().take(1 + legs as usize) {
        let room = (1..).take_while(|&steps| !tour.game.is_wall(tour.game.head().go(way, steps)));
        let steps = room.count() as i64 - dice.pick(&[0, 0, 0, 1]);
        tour.go(way, steps, length.min(3 * side));
    }
    tour.finish(dice)
}

/// The longest snake, folded up and down the whole board.
fn max_coiled(dice: &mut Dice) -> Case {
    let mut tour = Tour::new(100);
    tour.go(Heading::East, 49, 1);
    for way in [Heading::South, Heading::North].into_iter().cycle().take(50) {
        tour.go(way, 99, 101);
        tour.go(Heading::East, 1, 101);
    }
    tour.finish(dice)
}

/// A game that is steered step by step, and the case that would play it.
struct Tour {
    game: Game,
    case: Case,
    /// No apple may be put where the head has been: it would have been eaten then.
    is_fresh: Board<bool>,
}

impl Tour {
    fn new(side: i64) -> Tour {
        let case = Case { side, apples: Vec::new(), turns: Vec::new() };
        let is_fresh = Board::from_fn(side, side, |cell| cell != START);
        Tour { game: Game::new(side, []), case, is_fresh }
    }

    fn ahead(&self, way: Heading) -> Cell {
        self.game.head().step(way)
    }

    /// The ways that the next step can take.
    fn ways(&self) -> Vec<Heading> {
        let heading = self.game.heading;
        let may_turn = self.case.turns.len() < MOST_TURNS
            && self.case.turns.last().map_or(0, |turn| turn.second) < self.game.second;
        let turning = [heading.left(), heading.right()].into_iter().filter(|_| may_turn);
        chain([heading], turning).collect()
    }

    fn safe_ways(&self) -> Vec<Heading> {
        let is_safe = |cell| !self.game.is_wall(cell) && !self.game.snake.contains(&cell);
        self.ways().into_iter().filter(|&way| is_safe(self.ahead(way))).collect()
    }

    /// Turns to `way`, if the snake can.
    fn face(&mut self, way: Heading) {
        if way != self.game.heading && self.ways().contains(&way) {
            let letter = if way == self.game.heading.left() { 'L' } else { 'D' };
            self.case.turns.push(Turn { second: self.game.second, letter });
            self.game.heading = way;
        }
    }

    /// Goes on by one cell, whatever is there. If `is_hungry`, it finds an apple where it can.
    fn step(&mut self, is_hungry: bool) {
        let target = self.ahead(self.game.heading);
        self.game.second += 1;
        self.game.snake.push_back(target);
        let is_fresh = self.is_fresh.contains(target) && std::mem::take(&mut self.is_fresh[target]);
        if is_hungry && is_fresh && self.case.apples.len() < MOST_APPLES {
            self.case.apples.push(target);
        } else {
            self.game.snake.pop_front();
        }
    }

    /// Takes `steps` along `way`, and eats until the snake has `length` cells.
    fn go(&mut self, way: Heading, steps: i64, length: i64) {
        self.face(way);
        (0..steps).for_each(|_| self.step((self.game.snake.len() as i64) < length));
    }

    /// Adds a few apples off the route, and sometimes a turn that is due at about the end or never.
    fn finish(self, dice: &mut Dice) -> Case {
        let Tour { game, mut case, is_fresh } = self;
        let spare = (dice.between(0..=2) as usize).min(MOST_APPLES - case.apples.len());
        let strays = dice.board(spare as i64, 2, 1..=case.side);
        let strays = strays.lines().map(|line| Cell::new(line[0], line[1])).unique();
        case.apples = dice.shuffled(chain(case.apples, strays.filter(|&cell| is_fresh[cell])));
        if case.turns.is_empty() || (case.turns.len() < MOST_TURNS && dice.chance(30)) {
            let soon = game.second + dice.between(1..=case.side);
            let second = dice.pick(&[soon, soon, LATEST]).min(LATEST);
            case.turns.push(Turn { second, letter: dice.pick(&['L', 'D']) });
        }
        case
    }
}
