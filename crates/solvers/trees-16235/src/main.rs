//! 16235 Tree Investment: <https://www.acmicpc.net/problem/16235>
//!
//! Trees of one age in one cell are alike, so count them: one division feeds such a cohort. All
//! trees age together and seedlings are the youngest, so a list that gets them at its front stays
//! in order and is never sorted. O(N² + cohorts) for each year.
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{Bordered, Dir, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { mut plot, mut trees, years }: Puzzle) -> u32 {
    let pitch = plot.stride(Dir::Down) as usize;
    let mut seedlings = Vec::new();
    for _ in 0..years {
        spring(&mut trees, plot.cells_mut());
        autumn(&trees, plot.cells_mut(), pitch);
        summer_and_winter(&mut plot, &mut seedlings);
        seedlings.append(&mut trees);
        mem::swap(&mut trees, &mut seedlings);
    }
    trees.iter().map(|cohort| cohort.count).sum()
}

struct Puzzle {
    /// Seeds that fall on the border never sprout.
    plot: Bordered<Soil>,
    /// The cohorts of any one cell come youngest first.
    trees: Vec<Cohort>,
    years: i32,
}

#[derive(Clone, Copy)]
struct Soil {
    /// At most 100,010.
    food: u32,
    /// This year's dead trees, kept apart so that no tree eats them in the same spring.
    compost: u32,
    supply: u32,
    seeds: u32,
}

/// The trees of one age in one cell.
#[derive(Clone, Copy)]
struct Cohort {
    /// An offset into the plot.
    cell: usize,
    age: u32,
    count: u32,
}

fn spring(trees: &mut Vec<Cohort>, plot: &mut [Soil]) {
    trees.retain_mut(|Cohort { cell, age, count }| {
        let soil = &mut plot[*cell];
        let fed = (soil.food / *age).min(*count);
        soil.food -= fed * *age;
        // Rounded down tree by tree.
        soil.compost += (*count - fed) * (*age / 2);
        (*age, *count) = (*age + 1, fed);
        fed > 0
    });
}

/// `pitch` is the offset from one row to the next.
fn autumn(trees: &[Cohort], plot: &mut [Soil], pitch: usize) {
    for parents in trees.iter().filter(|cohort| cohort.age % 5 == 0) {
        // The 3 × 3 square round the parents, less their own cell.
        for middle in [parents.cell - pitch, parents.cell, parents.cell + pitch] {
            plot[middle - 1..middle + 2].iter_mut().for_each(|soil| soil.seeds += parents.count);
        }
        plot[parents.cell].seeds -= parents.count;
    }
}

/// Nothing eats before spring, so one pass adds both compost and supply. It gathers the seeds too.
fn summer_and_winter(plot: &mut Bordered<Soil>, seedlings: &mut Vec<Cohort>) {
    for row in 0..plot.rows() {
        for (cell, soil) in (plot.offset(Pos::new(row, 0))..).zip(plot.row_mut(row)) {
            soil.food += mem::take(&mut soil.compost) + soil.supply;
            if soil.seeds > 0 {
                seedlings.push(Cohort { cell, age: 1, count: mem::take(&mut soil.seeds) });
            }
        }
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let side = input.int("N", 1..=10)?;
    let planted = input.int("M", 1..=side * side)?;
    let years = input.int("K", 1..=1000)?;
    let mut plot = Bordered::new(side, side, 1, Soil { food: 5, compost: 0, supply: 0, seeds: 0 });
    for pos in plot.positions() {
        plot[pos].supply = input.int("food supply", 1..=100)? as u32;
    }

    let mut trees: Vec<Cohort> = Vec::new();
    for _ in 0..planted {
        let cell = plot.offset(input.pos("tree", side, side)?);
        if trees.iter().any(|tree| tree.cell == cell) {
            return Err(input.error("two trees are planted in one cell"));
        }
        trees.push(Cohort { cell, age: input.int("age", 1..=10)? as u32, count: 1 });
    }
    Ok(Puzzle { plot, trees, years })
}
