//! 20056 Magician Shark and Fireballs: <https://www.acmicpc.net/problem/20056>
//!
//! A collision burns a fifth of the mass in it, so collisions die out while flight can go on for
//! every turn. Flight is therefore kept to arrays of bytes, which the compiler moves sixteen at a
//! time, and the board only counts landings: no cell keeps a list. O(K·N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir8, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { mut swarm, turns }: Puzzle) -> i32 {
    let mut landings = Grid::new(swarm.side, swarm.side, 0);
    let mut heaps = Grid::new(swarm.side, swarm.side, Heap::default());
    for _ in 0..turns {
        fly(&mut swarm);
        if count_landings(&swarm.cells, landings.cells_mut()) {
            for pos in merge(&mut swarm, landings.cells(), &mut heaps) {
                split(std::mem::take(&mut heaps[pos]), pos, &mut swarm);
            }
        }
    }
    swarm.fireballs.iter().map(|fireball| fireball.mass).sum()
}

/// A turn leaves at most four fireballs in a cell, so there are never more than 10,000.
type Count = i16;

struct Puzzle {
    swarm: Swarm,
    turns: i32,
}

struct Fireball {
    /// All the masses together start at 2,500,000 or less, and never grow.
    mass: i32,
    /// At most 1,000. Not reduced modulo N, because a collision averages the true speeds.
    speed: i32,
    diagonal: bool,
}

/// Fireball i is entry i of every array.
#[derive(Default)]
struct Swarm {
    side: i32,
    fireballs: Vec<Fireball>,
    rows: Axis,
    cols: Axis,
    /// Row × N + column, which is below 2,500.
    cells: Vec<u16>,
}

/// One coordinate of every fireball, and what a turn adds to it. Both are below N, so below 50.
#[derive(Default)]
struct Axis {
    places: Vec<u8>,
    steps: Vec<u8>,
}

impl Swarm {
    fn launch(&mut self, pos: Pos, mass: i32, speed: i32, dir: Dir8) {
        let step = (dir.delta() * speed).wrapped(self.side);
        self.fireballs.push(Fireball { mass, speed, diagonal: dir.is_diagonal() });
        self.rows.push(pos.row, step.row);
        self.cols.push(pos.col, step.col);
        self.cells.push((pos.row * self.side + pos.col) as u16);
    }

    /// The last fireball takes its index.
    fn swap_remove(&mut self, index: usize) -> (Pos, Fireball) {
        self.cells.swap_remove(index);
        let pos = Pos::new(self.rows.swap_remove(index), self.cols.swap_remove(index));
        (pos, self.fireballs.swap_remove(index))
    }
}

impl Axis {
    fn push(&mut self, place: i32, step: i32) {
        self.places.push(place as u8);
        self.steps.push(step as u8);
    }

    fn swap_remove(&mut self, index: usize) -> i32 {
        self.steps.swap_remove(index);
        self.places.swap_remove(index).into()
    }
}

/// The fireballs that met in one cell, added up.
#[derive(Clone, Default)]
struct Heap {
    count: i32,
    diagonals: i32,
    mass: i32,
    speed: i32,
}

fn fly(Swarm { side, rows, cols, cells, .. }: &mut Swarm) {
    let side = *side as u8;
    advance(&mut rows.places, &rows.steps, side);
    advance(&mut cols.places, &cols.steps, side);
    for ((cell, &row), &col) in cells.iter_mut().zip(&rows.places).zip(&cols.places) {
        *cell = u16::from(row) * u16::from(side) + u16::from(col);
    }
}

fn advance(places: &mut [u8], steps: &[u8], side: u8) {
    for (place, step) in places.iter_mut().zip(steps) {
        // The sum is below 2N, so one subtraction does the work of a division.
        let sum = *place + step;
        *place = if sum >= side { sum - side } else { sum };
    }
}

/// Returns whether any cell has two or more.
fn count_landings(cells: &[u16], landings: &mut [Count]) -> bool {
    landings.fill(0);
    for &cell in cells {
        landings[usize::from(cell)] += 1;
    }
    // `any` would stop early, which keeps it from being vectorised.
    landings.iter().fold(0, |most, &count| count.max(most)) >= 2
}

/// Moves every fireball that is not alone onto its cell's heap, and returns where the heaps are.
fn merge(swarm: &mut Swarm, landings: &[Count], heaps: &mut Grid<Heap>) -> Vec<Pos> {
    let is_crowded = |&cell: &u16| landings[usize::from(cell)] >= 2;
    let (mut collisions, mut unseen) = (Vec::new(), swarm.cells.len());
    // From the back, so that the fireball that fills each gap has been seen already.
    while let Some(index) = swarm.cells[..unseen].iter().rposition(is_crowded) {
        let (pos, fireball) = swarm.swap_remove(index);
        let heap = &mut heaps[pos];
        if heap.count == 0 {
            collisions.push(pos);
        }
        heap.count += 1;
        heap.diagonals += i32::from(fireball.diagonal);
        heap.mass += fireball.mass;
        heap.speed += fireball.speed;
        unseen = index;
    }
    collisions
}

fn split(heap: Heap, pos: Pos, swarm: &mut Swarm) {
    let (mass, speed) = (heap.mass / 5, heap.speed / heap.count);
    // The odd directions are the diagonals.
    let same_parity = heap.diagonals == 0 || heap.diagonals == heap.count;
    if mass > 0 {
        for dir in if same_parity { Dir8::SIDES } else { Dir8::DIAGONALS } {
            swarm.launch(pos, mass, speed, dir);
        }
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let side = input.int("N", 4..=50)?;
    let (count, turns) = (input.int("M", 0..=side * side)?, input.int("K", 1..=1000)?);

    let mut swarm = Swarm { side, ..Swarm::default() };
    for _ in 0..count {
        let pos = input.pos("fireball", side, side)?;
        let (mass, speed) = (input.int("m", 1..=1000)?, input.int("s", 1..=1000)?);
        swarm.launch(pos, mass, speed, input.choice("d", 0, &Dir8::ALL)?);
    }
    Ok(Puzzle { swarm, turns })
}
