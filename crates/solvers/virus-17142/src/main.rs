//! 17142 Laboratory 3: <https://www.acmicpc.net/problem/17142>
//!
//! An inactive virus is crossed like an empty cell, so when a virus reaches a cell does not depend
//! on the choice. Search once from each virus, not once for each choice. A choice fills each empty
//! cell at the earliest of M known times, and ends with the last. O(C(viruses, M)·M·N²), in loops
//! that get vectorised.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{for_each_combination, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Lab { map, viruses, to_activate }: Lab) -> i16 {
    let arrivals: Vec<_> = viruses.iter().map(|&virus| arrivals(&map, virus)).collect();
    let viruses: Vec<&[i16]> = arrivals.iter().map(Vec::as_slice).collect();
    let mut least = NEVER;
    for_each_combination(&viruses, to_activate, |active| least = least.min(time_to_fill(active)));
    if least == NEVER {
        -1
    } else {
        least
    }
}

const EMPTY: i16 = 0;
const WALL: i16 = 1;
const VIRUS: i16 = 2;

/// Later than any time, since a way has fewer than 2,500 cells.
const NEVER: i16 = i16::MAX;

struct Lab {
    map: Grid<i16>,
    viruses: Vec<Pos>,
    to_activate: usize,
}

/// When `virus` alone would reach each empty cell. Nobody waits for the other cells.
fn arrivals(map: &Grid<i16>, virus: Pos) -> Vec<i16> {
    let distances = map.distances(&[virus], |&cell| cell != WALL);
    let empty = map.cells().iter().zip(distances.cells()).filter(|&(&cell, _)| cell == EMPTY);
    empty.map(|(_, distance)| distance.map_or(NEVER, |steps| steps as i16)).collect()
}

/// When the last empty cell is filled, which is at 0 if there is none.
fn time_to_fill(active: &[&[i16]]) -> i16 {
    let mut earliest = active[0].to_vec();
    for &arrivals in &active[1..] {
        for (earliest, &arrival) in earliest.iter_mut().zip(arrivals) {
            *earliest = arrival.min(*earliest);
        }
    }
    earliest.into_iter().fold(0, i16::max)
}

fn read(input: &mut Scanner) -> Result<Lab, InputError> {
    let side = input.int("N", 4..=50)?;
    let to_activate = input.int("M", 1..=10)? as usize;
    let map = input.grid("cell", side, side, EMPTY..=VIRUS)?;
    let viruses = map.find_all(|&cell| cell == VIRUS);
    if !(to_activate..=10).contains(&viruses.len()) {
        return Err(input.reject("viruses", &format!("{to_activate} to 10"), viruses.len() as i32));
    }
    Ok(Lab { map, viruses, to_activate })
}
