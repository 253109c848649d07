//! 13458 Exam Supervisors: <https://www.acmicpc.net/problem/13458>
//!
//! Rooms do not affect each other, and one division that rounds up counts a room's assistants.
//! O(N), nearly all of it spent on reading.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

/// At most a million rooms × a million supervisors = 10¹², which needs 64 bits.
fn solve(Exam { rooms, per_chief, per_assistant }: Exam) -> u64 {
    let assistants = |&candidates: &i32| {
        // A chief who could watch more than the room holds is of no use elsewhere.
        let unwatched = (candidates as u32).saturating_sub(per_chief);
        u64::from((unwatched + per_assistant - 1) / per_assistant)
    };
    let chiefs = rooms.len() as u64;
    chiefs + rooms.iter().map(assistants).sum::<u64>()
}

struct Exam {
    /// The candidates in each room.
    rooms: Vec<i32>,
    per_chief: u32,
    per_assistant: u32,
}

fn read(input: &mut Scanner) -> Result<Exam, InputError> {
    let count = input.int("N", 1..=1_000_000)?;
    Ok(Exam {
        rooms: input.list("A", count as usize, 1..=1_000_000)?,
        per_chief: input.long("B", 1..=1_000_000)? as u32,
        per_assistant: input.long("C", 1..=1_000_000)? as u32,
    })
}
