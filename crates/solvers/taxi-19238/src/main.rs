//! 19238 Start Taxi: <https://www.acmicpc.net/problem/19238>
//!
//! Both halves of a ride ask one question: which of these cells is nearest, and how far is it? A
//! search that takes a whole step at a time meets all the nearest passengers together, so reading
//! order settles the tie. O(N) for each step that the taxi drives.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{CellSet, Grid, InputError, Pos, Scanner};

const LONGEST_SIDE: usize = 20;

type Cells = CellSet<LONGEST_SIDE>;

fn main() {
    grid_core::run(|input| Ok(solve(read(input)?).unwrap_or(-1)));
}

/// The fuel at the end of the day, unless someone cannot be delivered.
fn solve(City { roads, mut taxi, mut fuel, mut waiting, goals }: City) -> Option<i32> {
    while waiting != Cells::EMPTY {
        let (passenger, approach) = Cells::nearest(taxi, &roads, &waiting)?;
        waiting.remove(passenger);

        let (goal, ride) = Cells::nearest(passenger, &roads, &Cells::only(goals[passenger]))?;
        taxi = goal;
        fuel -= approach + ride;
        // Running dry just as the taxi arrives is no failure.
        if fuel < 0 {
            return None;
        }

        fuel += 2 * ride;
    }
    Some(fuel)
}

struct City {
    roads: Cells,
    taxi: Pos,
    fuel: i32,
    waiting: Cells,
    /// For each cell where someone waits, where they want to go. Goals may be shared; starts not.
    goals: Grid<Pos>,
}

fn read(input: &mut Scanner) -> Result<City, InputError> {
    let side = input.int("N", 2..=LONGEST_SIDE as i32)?;
    let passengers = input.int("M", 1..=side * side)?;
    let fuel = input.int("fuel", 1..=500_000)?;

    let map: Grid<i16> = input.grid("cell", side, side, 0..=1)?;
    let mut roads = Cells::EMPTY;
    map.positions().filter(|&pos| map[pos] == 0).for_each(|pos| roads.insert(pos));
    let read_road = |input: &mut Scanner, name: &str| match input.pos(name, side, side)? {
        pos if roads.contains(pos) => Ok(pos),
        _ => Err(input.error(format!("the {name} is on a wall"))),
    };

    let taxi = read_road(input, "taxi")?;
    let (mut waiting, mut goals) = (Cells::EMPTY, Grid::new(side, side, Pos::default()));
    for _ in 0..passengers {
        let start = read_road(input, "passenger")?;
        if waiting.contains(start) {
            return Err(input.error("two passengers wait on the same cell"));
        }
        waiting.insert(start);
        goals[start] = read_road(input, "goal")?;
        if goals[start] == start {
            return Err(input.error("the goal is where its passenger waits"));
        }
    }
    Ok(City { roads, taxi, fuel, waiting, goals })
}
