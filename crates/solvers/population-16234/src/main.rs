//! 16234 Population Movement: <https://www.acmicpc.net/problem/16234>
//!
//! A border between two countries that did not change yesterday is shut: either it was shut then,
//! or they were in one union and are equal now. So each day's search starts only from the countries
//! that changed, and the quiet rest of the board costs nothing. O(N² + the sizes of all unions).
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{Flood, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| {
        let days = solve(read(input)?);
        days.ok_or_else(|| input.error(format!("people move for more than {MOST_DAYS} days")))
    });
}

/// The input guarantees this, and only running it can tell.
const MOST_DAYS: i32 = 2000;

fn solve(Puzzle { mut people, least_gap, most_gap }: Puzzle) -> Option<i32> {
    let mut flood = Flood::new(people.rows(), people.cols());
    let (mut restless, mut changed): (Vec<_>, _) = (people.positions().collect(), Vec::new());
    for days in 0..=MOST_DAYS {
        for &start in &restless {
            let is_open = |a, b| (least_gap..=most_gap).contains(&(people[a] - people[b]).abs());
            let union = flood.region(start, is_open);
            // Levelling at once is safe, as the flood never looks at these countries again today.
            if union.len() > 1 {
                level(&mut people, union, &mut changed);
            }
        }
        // L is at least 1, so every union changes something.
        if changed.is_empty() {
            return Some(days);
        }
        mem::swap(&mut restless, &mut changed);
        changed.clear();
        flood.reset();
    }
    None
}

struct Puzzle {
    people: Grid<i32>,
    least_gap: i32,
    most_gap: i32,
}

/// Gives each country of `union` the mean, rounded down, and notes those that this changes.
fn level(people: &mut Grid<i32>, union: &[Pos], changed: &mut Vec<Pos>) {
    let share = union.iter().map(|&country| people[country]).sum::<i32>() / union.len() as i32;
    for &country in union {
        if mem::replace(&mut people[country], share) != share {
            changed.push(country);
        }
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let side = input.int("N", 1..=50)?;
    let least_gap = input.int("L", 1..=100)?;
    let most_gap = input.int("R", least_gap..=100)?;
    Ok(Puzzle { people: input.grid("population", side, side, 0..=100)?, least_gap, most_gap })
}
