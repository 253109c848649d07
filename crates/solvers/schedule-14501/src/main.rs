//! 14501 Resignation: <https://www.acmicpc.net/problem/14501>
//!
//! What can still be earned depends only on the first free day. So work back from the end: a day is
//! either left idle, or its job is taken and the best plan from the day after that job follows.
//! O(N).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(jobs: Vec<Job>) -> i32 {
    // One entry more than there are days, as a job may fill the last day.
    let mut best_from = vec![0; jobs.len() + 1];
    for (day, job) in jobs.iter().enumerate().rev() {
        let idle = best_from[day + 1];
        best_from[day] = match best_from.get(day + job.days) {
            Some(afterwards) => idle.max(job.pay + afterwards),
            None => idle,
        };
    }
    best_from[0]
}

struct Job {
    days: usize,
    pay: i32,
}

fn read(input: &mut Scanner) -> Result<Vec<Job>, InputError> {
    let days = input.int("N", 1..=15)?;
    let job = |_| Ok(Job { days: input.int("T", 1..=5)? as usize, pay: input.int("P", 1..=1000)? });
    (0..days).map(job).collect()
}
