//! 17143 Fishing King: <https://www.acmicpc.net/problem/17143>
//!
//! Unfold a shark's way to the far edge and back into a loop, and a swim is one addition round that
//! loop, with no heading and no bounce. The sharks are kept as one list for each quantity, so that
//! the compiler moves several at a time. O(C·(R + M) + M log M).
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

/// At most 100 catches of 10,000.
fn solve(Puzzle { mut pond, mut sharks }: Puzzle) -> i32 {
    let (mut total, mut gone) = (0, Vec::new());
    for col in 0..pond.cols() {
        // The angler reaches a column after one swim for each column before it.
        let now = col as u16;
        if let Some(caught) = nearest_to_shore(&pond, col, now) {
            total += i32::from(sharks.size[usize::from(caught)]);
            gone.push(caught);
        }
        sharks.remove_all(&mut gone);
        sharks.swim();
        eat(&sharks, pond.cells_mut(), now + 1, &mut gone);
    }
    total
}

const LARGEST_SIZE: usize = 10_000;

struct Puzzle {
    pond: Grid<Visit>,
    sharks: Sharks,
}

/// The last shark to hold a cell. An old `time` means that it has left, so nothing is ever cleared.
#[derive(Clone, Copy)]
struct Visit {
    time: u16,
    /// Its index among the sharks of that time.
    shark: u16,
}

/// The topmost shark in `col`.
fn nearest_to_shore(pond: &Grid<Visit>, col: i32, now: u16) -> Option<u16> {
    let mut column = (0..pond.rows()).map(|row| pond[Pos::new(row, col)]);
    column.find(|visit| visit.time == now).map(|visit| visit.shark)
}

/// Places and distances are offsets in the pond, which makes rows and columns alike. A lap is at
/// most 198 rows of 100 cells, so even two laps fit 16 bits.
#[derive(Default)]
struct Sharks {
    size: Vec<u16>,
    cell: Vec<u16>,
    /// From the top or left end of the shark's line to the far end and back.
    lap: Vec<u16>,
    /// How far round the lap it is.
    progress: Vec<u16>,
    /// Less than a lap.
    speed: Vec<u16>,
}

impl Sharks {
    fn add(&mut self, pond: &Grid<Visit>, pos: Pos, heading: Dir, speed: i32, size: u16) {
        let (place, length) = match heading {
            Dir::Up | Dir::Down => (pos.row, pond.rows()),
            Dir::Left | Dir::Right => (pos.col, pond.cols()),
        };
        let (lap, stride) = (2 * (length - 1), pond.stride(heading) as i32);
        let progress = if stride > 0 { place } else { lap - place };
        let distance = |steps: i32| (steps * stride.abs()) as u16;
        self.size.push(size);
        self.cell.push(pond.offset(pos) as u16);
        self.lap.push(distance(lap));
        self.progress.push(distance(progress % lap));
        self.speed.push(distance(speed % lap));
    }

    /// Removes the sharks that `gone` lists, and empties it.
    fn remove_all(&mut self, gone: &mut Vec<u16>) {
        // From the back, so that no shark moves before its own removal.
        gone.sort_unstable();
        while let Some(shark) = gone.pop() {
            let Sharks { size, cell, lap, progress, speed } = self;
            for list in [size, cell, lap, progress, speed] {
                list.swap_remove(shark.into());
            }
        }
    }

    fn swim(&mut self) {
        let places = self.cell.iter_mut().zip(&mut self.progress);
        for ((cell, progress), (&lap, &speed)) in places.zip(self.lap.iter().zip(&self.speed)) {
            // The second half of the lap is the first in reverse.
            let from_start = |progress: u16| progress.min(lap - progress);
            let start = *cell - from_start(*progress);
            *progress += speed;
            *progress -= if *progress >= lap { lap } else { 0 };
            *cell = start + from_start(*progress);
        }
    }
}

/// Gives each cell to the largest shark in it, and adds the others to `gone`.
fn eat(sharks: &Sharks, pond: &mut [Visit], time: u16, gone: &mut Vec<u16>) {
    let size = |shark: u16| sharks.size[usize::from(shark)];
    for (shark, &cell) in (0..).zip(&sharks.cell) {
        let holder = &mut pond[usize::from(cell)];
        if holder.time != time {
            *holder = Visit { time, shark };
        } else if size(holder.shark) > size(shark) {
            gone.push(shark);
        } else {
            gone.push(holder.shark);
            holder.shark = shark;
        }
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let rows = input.int("R", 2..=100)?;
    let cols = input.int("C", 2..=100)?;
    let count = input.int("M", 0..=rows * cols)?;
    let mut pond = Grid::new(rows, cols, Visit { time: u16::MAX, shark: 0 });
    let (mut sharks, mut size_taken) = (Sharks::default(), vec![false; LARGEST_SIZE + 1]);
    for shark in 0..count as u16 {
        let pos = input.pos("shark", rows, cols)?;
        if mem::replace(&mut pond[pos], Visit { time: 0, shark }).time == 0 {
            return Err(input.error("two sharks start in one cell"));
        }
        let speed = input.int("speed", 0..=1000)?;
        let heading = input.choice("direction", 1, &[Dir::Up, Dir::Down, Dir::Right, Dir::Left])?;
        let size = input.int("size", 1..=LARGEST_SIZE as i32)? as u16;
        if mem::replace(&mut size_taken[usize::from(size)], true) {
            return Err(input.error(format!("two sharks have size {size}")));
        }
        sharks.add(&pond, pos, heading, speed, size);
    }
    Ok(Puzzle { pond, sharks })
}
