//! 23290 Magician Shark and Duplication: <https://www.acmicpc.net/problem/23290>
//!
//! Fish on one cell that face one way all do the same, so a million fish are just 16 × 8 counts.
//! A round moves those counts and tries the shark's few routes, however many fish there are. O(S).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir, Dir8, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| {
        solve(read(input)?).map_err(|total| input.reject("fish", "at most 1000000", total))
    });
}

/// Fails with the first total that breaks the statement's promise of at most a million fish.
fn solve(Puzzle { mut fish, mut shark, rounds }: Puzzle) -> Result<Count, Count> {
    let steps = shark_steps(&fish);
    let mut total = fish.cells().iter().map(size).sum();
    let mut smells_through = [0; CELLS];
    let mut swum = fish.clone();
    for round in 1..=rounds {
        // `fish` is left as it was, and so serves as the copies.
        let sizes = swim(&fish, &mut swum, |cell| cell != shark && smells_through[cell] < round);
        let (route, catch) = best_route(&steps, &sizes, shark);
        for cell in route {
            shark = cell;
            if sizes[cell] > 0 {
                swum.cells_mut()[cell] = EMPTY;
                smells_through[cell] = round + 2;
            }
        }
        join(fish.cells_mut(), swum.cells());

        total = 2 * total - catch;
        if total > 1_000_000 {
            return Err(total);
        }
    }
    Ok(total)
}

const SIDE: i32 = 4;
const CELLS: usize = 16;

/// A cell's place in reading order.
type Cell = usize;

/// A round at most doubles the fish, and none starts with more than a million.
type Count = i32;

/// The fish on one cell, counted by direction.
type School = [Count; 8];
const EMPTY: School = [0; 8];

struct Puzzle {
    fish: Grid<School>,
    shark: Cell,
    rounds: i32,
}

fn size(school: &School) -> Count {
    school.iter().sum()
}

/// Returns how many fish each cell then holds.
fn swim(
    fish: &Grid<School>,
    swum: &mut Grid<School>,
    is_open: impl Fn(Cell) -> bool,
) -> [Count; CELLS] {
    let mut sizes = [0; CELLS];
    swum.cells_mut().fill(EMPTY);
    for (cell, school) in (0..).zip(fish.cells()).filter(|&(_, school)| *school != EMPTY) {
        let from = Pos::new(cell / SIDE, cell % SIDE);
        for (&facing, &count) in Dir8::ALL.iter().zip(school).filter(|&(_, &count)| count > 0) {
            let (to, facing) =
                next_move(from, facing, |pos| fish.contains(pos) && is_open(fish.offset(pos)));
            swum[to][facing.index()] += count;
            sizes[swum.offset(to)] += count;
        }
    }
    sizes
}

fn next_move(from: Pos, mut facing: Dir8, is_open: impl Fn(Pos) -> bool) -> (Pos, Dir8) {
    for _ in 0..8 {
        if is_open(from + facing.delta()) {
            return (from + facing.delta(), facing);
        }
        facing = facing.veer_left();
    }
    // Trapped, and eight turns have brought it back to the way it faced.
    (from, facing)
}

/// For each cell, the cells that the shark can step to, in the order that breaks ties.
fn shark_steps(board: &Grid<School>) -> Vec<Vec<Cell>> {
    let steps = |from: Pos| {
        let sides = [Dir::Up, Dir::Left, Dir::Down, Dir::Right].map(|dir| from.step(dir));
        sides.iter().filter(|&&to| board.contains(to)).map(|&to| board.offset(to)).collect()
    };
    board.positions().map(steps).collect()
}

/// The three cells that the shark enters, and how many fish are on them.
fn best_route(steps: &[Vec<Cell>], sizes: &[Count; CELLS], shark: Cell) -> ([Cell; 3], Count) {
    // Below 0, so that the shark moves even when there is nothing to catch.
    let mut best = ([shark; 3], -1);
    for &first in &steps[shark] {
        for &second in &steps[first] {
            let so_far = sizes[first] + sizes[second];
            for &third in &steps[second] {
                // Stepping back onto the first cell is the only way to enter a cell twice.
                let catch = if third == first { so_far } else { so_far + sizes[third] };
                // Routes come in dictionary order, so a tie stays with the earlier one.
                if catch > best.1 {
                    best = ([first, second, third], catch);
                }
            }
        }
    }
    best
}

fn join(copies: &mut [School], survivors: &[School]) {
    for (copies, survivors) in copies.iter_mut().zip(survivors) {
        copies.iter_mut().zip(survivors).for_each(|(count, more)| *count += more);
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let (count, rounds) = (input.int("M", 1..=10)?, input.int("S", 1..=100)?);
    let mut fish = Grid::new(SIDE, SIDE, EMPTY);
    for _ in 0..count {
        let pos = input.pos("fish", SIDE, SIDE)?;
        fish[pos][input.choice("d", 1, &Dir8::CLOCKWISE_FROM_LEFT)?.index()] += 1;
    }
    let shark = fish.offset(input.pos("shark", SIDE, SIDE)?);
    Ok(Puzzle { fish, shark, rounds })
}
