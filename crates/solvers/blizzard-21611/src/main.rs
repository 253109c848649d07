//! 21611 Magician Shark and Blizzard: <https://www.acmicpc.net/problem/21611>
//!
//! Unwound, the spiral is a list of marbles. No run is long when a cast begins, so a long one can
//! only form across a seam where a gap has just closed, and the chain reaction looks nowhere else.
//! O(M·N²) steps, and one block copy for each gap.
//!
//! The file to paste into a judge is `submission.rs`.

use std::ops::Range;

use grid_core::{spiral_legs, Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { spiral, mut marbles, casts }: Puzzle) -> usize {
    let mut score = 0;
    for cast in &casts {
        let mut gaps = strike(cast, &spiral, marbles.len());
        while !gaps.is_empty() {
            let seams = pack(&mut marbles, &gaps);
            gaps = long_runs(&marbles, &seams);
            score += gaps.iter().map(|run| run.len() * marbles[run.start] as usize).sum::<usize>();
        }
        marbles = rewrite(&marbles, spiral.cells.len());
    }
    score
}

/// 1 to 3. Runs are at most 3 long by the time that they are rewritten, so their lengths are too.
type Marble = u8;

/// A run of this many explodes.
const LONG: usize = 4;

struct Puzzle {
    spiral: Spiral,
    /// From the shark outward, with no gaps.
    marbles: Vec<Marble>,
    casts: Vec<Cast>,
}

struct Cast {
    dir: Dir,
    reach: i32,
}

struct Spiral {
    centre: Pos,
    /// From the shark outward, without the shark's own.
    cells: Vec<Pos>,
    /// Where each cell comes in `cells`.
    places: Grid<usize>,
}

impl Spiral {
    fn new(side: i32) -> Spiral {
        let centre = Pos::new(side / 2, side / 2);
        let (mut cells, mut places, mut pos) = (Vec::new(), Grid::new(side, side, 0), centre);
        for (dir, steps) in spiral_legs(side) {
            for _ in 0..steps {
                pos = pos.step(dir);
                places[pos] = cells.len();
                cells.push(pos);
            }
        }
        Spiral { centre, cells, places }
    }
}

/// The gaps that a cast makes in a list of `count` marbles, from the inside out.
fn strike(cast: &Cast, spiral: &Spiral, count: usize) -> Vec<Range<usize>> {
    let cells = (1..=cast.reach).map(|distance| spiral.centre + cast.dir.delta() * distance);
    cells.map(|pos| spiral.places[pos]).filter(|&at| at < count).map(|at| at..at + 1).collect()
}

/// Closes `gaps`, and returns the new place of the marble that followed each.
fn pack(marbles: &mut Vec<Marble>, gaps: &[Range<usize>]) -> Vec<usize> {
    let (mut seams, mut removed) = (Vec::with_capacity(gaps.len()), 0);
    for gap in gaps {
        let seam = gap.start - removed;
        marbles.drain(seam..seam + gap.len());
        seams.push(seam);
        removed += gap.len();
    }
    seams
}

/// All of them are found before any is removed, because they explode together.
fn long_runs(marbles: &[Marble], seams: &[usize]) -> Vec<Range<usize>> {
    let runs = seams.iter().filter(|&&seam| seam < marbles.len()).map(|&at| run_at(marbles, at));
    let mut long: Vec<_> = runs.filter(|run| run.len() >= LONG).collect();
    // One run can cross several seams.
    long.dedup();
    long
}

/// The whole run that the marble at `at` belongs to.
fn run_at(marbles: &[Marble], at: usize) -> Range<usize> {
    let is_same = |marble: &&Marble| **marble == marbles[at];
    let (inner, outer) = marbles.split_at(at);
    at - inner.iter().rev().take_while(is_same).count()
        ..at + outer.iter().take_while(is_same).count()
}

/// The result has no long run: any four marbles in it include the values of two runs side by side.
fn rewrite(marbles: &[Marble], capacity: usize) -> Vec<Marble> {
    let mut pairs = Vec::with_capacity(capacity);
    let mut rest = marbles;
    // The capacity is even, so a pair is never split.
    while !rest.is_empty() && pairs.len() < capacity {
        let length = match *rest {
            [first, second, third, ..] if first == second && first == third => 3,
            [first, second, ..] if first == second => 2,
            _ => 1,
        };
        pairs.extend_from_slice(&[length as Marble, rest[0]]);
        rest = &rest[length..];
    }
    pairs
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let side = input.int("N", 3..=49)?;
    if side % 2 == 0 {
        return Err(input.reject("N", "an odd number", side));
    }
    let count = input.int("M", 1..=100)?;

    let spiral = Spiral::new(side);
    let board: Grid<i16> = input.grid("marble", side, side, 0..=3)?;
    let mut marbles: Vec<_> = spiral.cells.iter().map(|&pos| board[pos] as Marble).collect();
    let packed = marbles.iter().take_while(|&&marble| marble != 0).count();
    if let Some(stray) = marbles.drain(packed..).find(|&marble| marble != 0) {
        return Err(input.reject("board", "no marble beyond an empty cell", stray.into()));
    }
    if let Some(at) = marbles.windows(LONG).position(|run| *run == [run[0]; LONG]) {
        let length = run_at(&marbles, at).len() as i32;
        return Err(input.reject("board", "at most 3 equal marbles in a row", length));
    }

    let mut casts = Vec::new();
    for _ in 0..count {
        let dir = input.choice("d", 1, &Dir::UP_DOWN_LEFT_RIGHT)?;
        casts.push(Cast { dir, reach: input.int("s", 1..=side / 2)? });
    }
    Ok(Puzzle { spiral, marbles, casts })
}
