//! 23288 Rolling the Die 2: <https://www.acmicpc.net/problem/23288>
//!
//! The map never changes, so measure every region once, before the first move. Opposite faces of
//! the die add up to 7, so three faces describe it and a roll changes only two. O(N·M + K).
//!
//! The file to paste into a judge is `submission.rs`.

use std::cmp::Ordering;

use grid_core::{region_sizes, Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

/// At most 1,000 moves × 9 × 400 cells = 3,600,000.
fn solve(Puzzle { map, moves }: Puzzle) -> i32 {
    let sizes = region_sizes(&map);
    let (mut pos, mut heading) = (Pos::new(0, 0), Dir::Right);
    let mut die = Die { bottom: 6, east: 3, south: 5 };
    let mut score = 0;
    for _ in 0..moves {
        // Both sides of the map are at least 2, so there is always a cell the other way.
        if !map.contains(pos.step(heading)) {
            heading = heading.opposite();
        }
        pos = pos.step(heading);
        die = die.rolled(heading);

        score += map[pos] * sizes[pos];

        heading = match die.bottom.cmp(&map[pos]) {
            Ordering::Greater => heading.turn_right(),
            Ordering::Less => heading.turn_left(),
            Ordering::Equal => heading,
        };
    }
    score
}

struct Puzzle {
    map: Grid<i32>,
    moves: i32,
}

/// The top, west and north faces are 7 minus these.
#[derive(Clone, Copy)]
struct Die {
    bottom: i32,
    east: i32,
    south: i32,
}

impl Die {
    /// The leading face goes underneath, and the old bottom comes up behind.
    fn rolled(self, heading: Dir) -> Die {
        let Die { bottom, east, south } = self;
        match heading {
            Dir::Right => Die { bottom: east, east: 7 - bottom, south },
            Dir::Left => Die { bottom: 7 - east, east: bottom, south },
            Dir::Down => Die { bottom: south, south: 7 - bottom, east },
            Dir::Up => Die { bottom: 7 - south, south: bottom, east },
        }
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let rows = input.int("N", 2..=20)?;
    let cols = input.int("M", 2..=20)?;
    let moves = input.int("K", 1..=1000)?;
    Ok(Puzzle { map: input.grid("number on the map", rows, cols, 1..=9)?, moves })
}
