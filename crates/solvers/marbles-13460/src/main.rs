//! 13460 Marble Escape 2: <https://www.acmicpc.net/problem/13460>
//!
//! Search breadth-first over the pairs of cells that the marbles can be in. To tilt, roll each
//! marble as if it were alone: if both stop in one cell, the one that came further was behind, and
//! steps back. O((N·M)²) pairs at O(N + M) each, of which ten tilts reach few.
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{CellSet, Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Toy { board, start }: Toy) -> i32 {
    // For each cell of red, the cells of blue that the search has met with it.
    let mut seen = board.map(|_| CellSet::<LONGEST_SIDE>::EMPTY);
    seen[start.red].insert(start.blue);
    let mut latest = vec![(start, Dir::Up), (start, Dir::Right)];
    for tilts in 1..=MOST_TILTS {
        for (marbles, last) in mem::take(&mut latest) {
            // Tilting the same way again does nothing, and tilting back does only what could have
            // been done a tilt sooner. The start is listed twice so as to get all four directions.
            for dir in [last.turn_left(), last.turn_right()] {
                match tilt(&board, marbles, dir) {
                    Outcome::Won => return tilts,
                    Outcome::Stopped(next) if !seen[next.red].contains(next.blue) => {
                        seen[next.red].insert(next.blue);
                        latest.push((next, dir));
                    }
                    Outcome::Stopped(_) | Outcome::Lost => {}
                }
            }
        }
    }
    -1
}

const MOST_TILTS: i32 = 10;
const LONGEST_SIDE: usize = 10;

const WALL: char = '#';
const HOLE: char = 'O';

struct Toy {
    /// Whatever is not a wall or the hole is floor.
    board: Grid<char>,
    start: Marbles,
}

#[derive(Clone, Copy)]
struct Marbles {
    red: Pos,
    blue: Pos,
}

enum Outcome {
    Won,
    Lost,
    Stopped(Marbles),
}

fn tilt(board: &Grid<char>, from: Marbles, dir: Dir) -> Outcome {
    // A marble that drops blocks nothing, so each of them drops just if it would alone.
    let (mut red, mut blue) = match (roll(board, from.red, dir), roll(board, from.blue, dir)) {
        (_, None) => return Outcome::Lost,
        (None, _) => return Outcome::Won,
        (Some(red), Some(blue)) => (red, blue),
    };
    if red == blue {
        let red_is_behind = from.red.distance(red) > from.blue.distance(blue);
        let behind = if red_is_behind { &mut red } else { &mut blue };
        *behind = behind.step(dir.opposite());
    }
    Outcome::Stopped(Marbles { red, blue })
}

/// Where a lone marble stops, or `None` if it drops. The outer wall keeps it on the board.
fn roll(board: &Grid<char>, mut marble: Pos, dir: Dir) -> Option<Pos> {
    loop {
        match board[marble.step(dir)] {
            WALL => return Some(marble),
            HOLE => return None,
            _ => marble = marble.step(dir),
        }
    }
}

fn read(input: &mut Scanner) -> Result<Toy, InputError> {
    let rows = input.int("N", 3..=LONGEST_SIDE as i32)?;
    let cols = input.int("M", 3..=LONGEST_SIDE as i32)?;
    let mut board = Grid::new(rows, cols, WALL);
    for row in 0..rows {
        let cells = input.letters("row", cols as usize, ".#ORB")?;
        let ends = [cells[0], cells[cells.len() - 1]];
        let edge = if row == 0 || row == rows - 1 { &cells[..] } else { &ends[..] };
        if edge.iter().any(|&cell| cell != WALL) {
            return Err(input.error("the wall round the board has a gap"));
        }
        board.row_mut(row).copy_from_slice(&cells);
    }
    let the_only = |name: &str, letter: char| match board.find_all(|&cell| cell == letter)[..] {
        [pos] => Ok(pos),
        ref found => Err(input.reject(name, "exactly one", found.len() as i32)),
    };
    the_only("holes", HOLE)?;
    let start =
        Marbles { red: the_only("red marbles", 'R')?, blue: the_only("blue marbles", 'B')? };
    Ok(Toy { board, start })
}
