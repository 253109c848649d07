//! 14891 Gears: <https://www.acmicpc.net/problem/14891>
//!
//! A gear is a byte, and a turn rotates its bits. The gears that a command moves are an unbroken
//! run around the one it names, so find the run first and only then turn it. O(K).
//!
//! The file to paste into a judge is `submission.rs`.

use std::ops::Range;

use grid_core::{InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Machine { mut gears, commands }: Machine) -> u8 {
    for Command { driver, clockwise } in commands {
        for at in moving_with(driver, gears) {
            // Neighbours turn opposite ways, so every other gear turns as the driver does.
            let like_driver = at % 2 == driver % 2;
            gears[at] = gears[at].turned(clockwise == like_driver);
        }
    }
    (0..GEARS).map(|at| gears[at].tooth(TOP) << at).sum()
}

const GEARS: usize = 4;

// Positions of teeth, counted clockwise.
const TOP: u8 = 0;
const RIGHT: u8 = 2;
const LEFT: u8 = 6;

struct Machine {
    gears: [Gear; GEARS],
    commands: Vec<Command>,
}

struct Command {
    driver: usize,
    clockwise: bool,
}

/// The gears that turn when `driver` does, itself included.
fn moving_with(driver: usize, gears: [Gear; GEARS]) -> Range<usize> {
    let grips_next = |&at: &usize| gears[at].tooth(RIGHT) != gears[at + 1].tooth(LEFT);
    let to_the_left = (0..driver).rev().take_while(grips_next).count();
    let to_the_right = (driver..GEARS - 1).take_while(grips_next).count();
    driver - to_the_left..driver + to_the_right + 1
}

/// A bit for each position: 0 for a north pole, 1 for a south pole.
#[derive(Clone, Copy)]
struct Gear(u8);

impl Gear {
    fn tooth(self, position: u8) -> u8 {
        self.0 >> position & 1
    }

    fn turned(self, clockwise: bool) -> Gear {
        Gear(if clockwise { self.0.rotate_left(1) } else { self.0.rotate_right(1) })
    }
}

fn read(input: &mut Scanner) -> Result<Machine, InputError> {
    let mut gears = [Gear(0); GEARS];
    for gear in &mut gears {
        let teeth = input.digits("gear", 8, 0..=1)?;
        *gear = Gear(teeth.iter().rev().fold(0, |bits, &tooth| bits << 1 | tooth as u8));
    }
    let mut commands = Vec::new();
    for _ in 0..input.int("K", 1..=100)? {
        let driver = input.int("gear number", 1..=GEARS as i32)? as usize - 1;
        match input.int("direction", -1..=1)? {
            0 => return Err(input.reject("direction", "1 or -1", 0)),
            direction => commands.push(Command { driver, clockwise: direction == 1 }),
        }
    }
    Ok(Machine { gears, commands })
}
