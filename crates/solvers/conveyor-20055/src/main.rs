//! 20055 Robots on a Conveyor Belt: <https://www.acmicpc.net/problem/20055>
//!
//! Keep the upper side as bits. A turn is then a shift, and one addition finds every robot that can
//! walk: its carry runs back along a queue just as the gap does. What is left is to wear the plates,
//! and they have only 200,000 durability between them. O(rounds + total durability).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{set_bits, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

/// Loading alone wears every plate once in 2N rounds, so there are at most 200,000.
fn solve(Puzzle { durabilities, limit }: Puzzle) -> i32 {
    let mut belt = Belt::new(durabilities);
    let mut rounds = 0;
    // Several plates can wear out in one round, so the count may never equal the limit.
    while belt.worn_out < limit {
        rounds += 1;
        belt.turn();
        belt.walk();
        belt.load();
    }
    rounds
}

struct Puzzle {
    durabilities: Vec<i32>,
    limit: i32,
}

/// A set of places on the upper side. A place is the distance to the exit: bit 0 is position N.
type Places = u128;

const EXIT: Places = 1;

struct Belt {
    /// The plates in the order in which they come to the exit. They never move in here.
    durabilities: Vec<i32>,
    /// Which of them is at the exit now.
    at_exit: usize,
    /// The place where robots are loaded.
    entrance: usize,
    robots: Places,
    /// Where the plates have durability left.
    sound: Places,
    worn_out: i32,
}

impl Belt {
    fn new(mut durabilities: Vec<i32>) -> Belt {
        let length = durabilities.len() / 2;
        durabilities.reverse();
        let sound = (1 << length) - 1;
        Belt { durabilities, at_exit: length, entrance: length - 1, robots: 0, sound, worn_out: 0 }
    }

    fn turn(&mut self) {
        self.at_exit = self.plate(1);
        self.robots = (self.robots >> 1) & !EXIT;
        self.sound >>= 1;
        if self.durabilities[self.plate(self.entrance)] > 0 {
            self.sound |= 1 << self.entrance;
        }
    }

    fn walk(&mut self) {
        let able = self.robots & (self.sound << 1);
        let leaders = able & !(self.robots << 1);
        // Adding a leader's bit clears it, and the unbroken queue of able robots behind it.
        let walkers = able & !(able + leaders);
        if walkers == 0 {
            return;
        }
        let arrivals = walkers >> 1;
        self.robots = ((self.robots & !walkers) | arrivals) & !EXIT;
        for half in [0, 64] {
            set_bits((arrivals >> half) as u64).for_each(|place| self.wear(half + place));
        }
    }

    /// The turn has just cleared the entrance, so no robot can be in the way.
    fn load(&mut self) {
        if self.sound & (1 << self.entrance) != 0 {
            self.robots |= 1 << self.entrance;
            self.wear(self.entrance);
        }
    }

    fn wear(&mut self, place: usize) {
        let plate = self.plate(place);
        self.durabilities[plate] -= 1;
        if self.durabilities[plate] == 0 {
            self.sound &= !(1 << place);
            self.worn_out += 1;
        }
    }

    /// Which plate is at `place` now. A subtraction wraps round faster than `%` would.
    fn plate(&self, place: usize) -> usize {
        let unwrapped = self.at_exit + place;
        unwrapped.checked_sub(self.durabilities.len()).unwrap_or(unwrapped)
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let length = input.int("N", 2..=100)?;
    let limit = input.int("K", 1..=2 * length)?;
    let mut durabilities = vec![0; 2 * length as usize];
    input.fill("durability", 1..=1000, &mut durabilities)?;
    Ok(Puzzle { durabilities, limit })
}
