//! 14499 Rolling a Die: <https://www.acmicpc.net/problem/14499>
//!
//! Keep the four side faces in an array indexed by direction. Every roll is then the same cycle of
//! four faces, top → ahead → bottom → behind, with no case for each direction. O(N·M + K).
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run_lines(|input| read(input).map(solve));
}

fn solve(Puzzle { mut map, start, commands }: Puzzle) -> impl Iterator<Item = char> {
    let (mut pos, mut die) = (start, Die::default());
    commands.into_iter().filter_map(move |heading| {
        // A command that leads off the map does nothing, and prints nothing.
        let cell = map.get_mut(pos.step(heading))?;
        pos = pos.step(heading);
        die.roll(heading);
        if *cell == 0 {
            *cell = die.bottom;
        } else {
            die.bottom = mem::take(cell);
        }
        Some(char::from(b'0' + die.top as u8))
    })
}

struct Puzzle {
    map: Grid<i16>,
    start: Pos,
    commands: Vec<Dir>,
}

#[derive(Default)]
struct Die {
    top: i16,
    bottom: i16,
    /// The face that looks toward each `Dir`.
    sides: [i16; 4],
}

impl Die {
    fn roll(&mut self, heading: Dir) {
        let (ahead, behind) = (heading as usize, heading.opposite() as usize);
        let Die { top, bottom, sides } = self;
        (sides[ahead], *bottom, sides[behind], *top) = (*top, sides[ahead], *bottom, sides[behind]);
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let rows = input.int("N", 1..=20)?;
    let cols = input.int("M", 1..=20)?;
    let start = input.pos_from_zero("start", rows, cols)?;
    let mut codes = vec![0_i16; input.int("K", 1..=1000)? as usize];
    let map: Grid<i16> = input.grid("number on the map", rows, cols, 0..=9)?;
    if map[start] != 0 {
        return Err(input.reject("number under the die", "0", map[start].into()));
    }
    input.fill("command", 1..=4, &mut codes)?;
    let commands = codes.iter().map(|&code| Dir::RIGHT_LEFT_UP_DOWN[code as usize - 1]).collect();
    Ok(Puzzle { map, start, commands })
}
