//! 19236 Teenage Shark: <https://www.acmicpc.net/problem/19236>
//!
//! Try every meal, each on its own copy of the sea, so that nothing has to be undone. The sea knows
//! both where each fish is and who is in each cell, so no fish is ever searched for. The shark has
//! at most three choices and usually fewer, which keeps the search small.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir8, Grid, InputError, Pos, Scanner};

const SIDE: i32 = 4;
const FISH: u8 = 16;

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(sea: Sea) -> i32 {
    best_score(sea, Pos::new(0, 0))
}

/// The most that the shark can score from now on, if it begins with the fish at `shark`.
fn best_score(mut sea: Sea, shark: Pos) -> i32 {
    let (number, facing) = sea.eat(shark);
    // Facing the wall, it has had its last meal wherever the fish go.
    if !sea.numbers.contains(shark + facing.delta()) {
        return i32::from(number);
    }
    for swimmer in 1..=FISH {
        sea.swim(swimmer, shark);
    }
    let ahead = (1..SIDE).map(|steps| shark + facing.delta() * steps);
    let meals = ahead.filter(|&pos| matches!(sea.numbers.get(pos), Some(1..=FISH)));
    i32::from(number) + meals.map(|pos| best_score(sea.clone(), pos)).max().unwrap_or(0)
}

#[derive(Clone)]
struct Sea {
    /// The fish in each cell, or 0.
    numbers: Grid<u8>,
    /// The living fish by number. There is never a fish 0.
    fish: [Option<Fish>; FISH as usize + 1],
}

#[derive(Clone, Copy)]
struct Fish {
    pos: Pos,
    facing: Dir8,
}

impl Sea {
    /// Removes the fish at `pos`, and gives its number and direction.
    fn eat(&mut self, pos: Pos) -> (u8, Dir8) {
        let number = std::mem::take(&mut self.numbers[pos]);
        let fish = self.fish[usize::from(number)].take().expect("the shark lands only on fish");
        (number, fish.facing)
    }

    fn swim(&mut self, number: u8, shark: Pos) {
        if let Some(fish) = &mut self.fish[usize::from(number)] {
            let from = fish.pos;
            let mut to = from + fish.facing.delta();
            // This ends: even a corner has three neighbours, and the shark blocks only one.
            while !to.is_within(SIDE, SIDE) || to == shark {
                fish.facing = fish.facing.veer_left();
                to = from + fish.facing.delta();
            }
            fish.pos = to;

            let displaced = std::mem::replace(&mut self.numbers[to], number);
            self.numbers[from] = displaced;
            if let Some(other) = &mut self.fish[usize::from(displaced)] {
                other.pos = from;
            }
        }
    }
}

fn read(input: &mut Scanner) -> Result<Sea, InputError> {
    let anticlockwise_from_up = [0, 7, 6, 5, 4, 3, 2, 1].map(|index| Dir8::ALL[index]);
    let mut sea = Sea { numbers: Grid::new(SIDE, SIDE, 0), fish: Default::default() };
    for pos in sea.numbers.positions() {
        let number = input.int("fish", 1..=i32::from(FISH))?;
        let facing = input.choice("direction", 1, &anticlockwise_from_up)?;
        if sea.fish[number as usize].replace(Fish { pos, facing }).is_some() {
            return Err(input.error(format!("fish {number} is on the board twice")));
        }
        sea.numbers[pos] = number as u8;
    }
    Ok(sea)
}
