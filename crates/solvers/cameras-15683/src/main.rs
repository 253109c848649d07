//! 15683 Surveillance: <https://www.acmicpc.net/problem/15683>
//!
//! What a camera sees does not depend on the others, and the office has at most 64 cells. So work
//! out each setting's view once, as the bits of one integer. Trying a setting is then a single
//! `&`, with nothing to copy or undo. O(4^cameras).
//!
//! The file to paste into a judge is `submission.rs`.

use std::iter;

use grid_core::{Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(office: Grid<i32>) -> u32 {
    let cameras = office.find_all(is_camera);
    let views: Vec<_> = cameras.into_iter().map(|camera| views(&office, camera)).collect();
    let empty = as_bits(&office, office.positions().filter(|&pos| office[pos] == EMPTY));
    fewest_blind(empty, &views)
}

const EMPTY: i32 = 0;
const WALL: i32 = 6;

/// The rays of kinds 1 to 5, in one of their settings. Quarter turns give the others.
const RAYS: [&[Dir]; 5] = [
    &[Dir::Up],
    &[Dir::Up, Dir::Down],
    &[Dir::Up, Dir::Right],
    &[Dir::Up, Dir::Right, Dir::Down],
    &Dir::ALL,
];

/// A set of cells, with a bit for each.
type Cells = u64;

fn is_camera(&cell: &i32) -> bool {
    cell != EMPTY && cell != WALL
}

fn as_bits(office: &Grid<i32>, cells: impl Iterator<Item = Pos>) -> Cells {
    cells.fold(0, |bits, pos| bits | 1 << office.offset(pos))
}

/// The empty cells that a camera sees, in each setting that is worth trying.
fn views(office: &Grid<i32>, camera: Pos) -> Vec<Cells> {
    let rays = RAYS[office[camera] as usize - 1];
    let mut seen = Dir::ALL.map(|dir| ray(office, camera, dir));
    let mut views = Vec::new();
    for _ in 0..4 {
        let view = rays.iter().fold(0, |view, &dir| view | seen[dir as usize]);
        // A view that is part of another, or repeats it, can do no better.
        if views.iter().all(|other| view & !other != 0) {
            views.retain(|other| other & !view != 0);
            views.push(view);
        }
        seen.rotate_left(1);
    }
    views
}

/// Only a wall or the edge stops a ray: it passes other cameras.
fn ray(office: &Grid<i32>, camera: Pos, dir: Dir) -> Cells {
    let line = iter::successors(Some(camera), |pos| Some(pos.step(dir)));
    let lit = line.take_while(|&pos| office.contains(pos) && office[pos] != WALL);
    as_bits(office, lit.filter(|&pos| office[pos] == EMPTY))
}

/// The fewest of the `blind` cells that stay so, once each of the `cameras` takes one of its views.
fn fewest_blind(blind: Cells, cameras: &[Vec<Cells>]) -> u32 {
    match cameras {
        [] => blind.count_ones(),
        [views, rest @ ..] => {
            views.iter().map(|view| fewest_blind(blind & !view, rest)).fold(u32::MAX, u32::min)
        }
    }
}

fn read(input: &mut Scanner) -> Result<Grid<i32>, InputError> {
    let rows = input.int("N", 1..=8)?;
    let cols = input.int("M", 1..=8)?;
    let office = input.grid("cell", rows, cols, 0..=6)?;
    match office.find_all(is_camera).len() {
        0..=8 => Ok(office),
        cameras => Err(input.reject("cameras", "at most 8", cameras as i32)),
    }
}
