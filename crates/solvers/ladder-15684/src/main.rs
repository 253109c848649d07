//! 15684 Rigging the Ladder: <https://www.acmicpc.net/problem/15684>
//!
//! Trace the given ladder once, and call the way that ends on line i track i. A new rung only makes
//! the tokens on two tracks change over, so the task is to sort a permutation with at most three of
//! the swaps on offer. A swap splits a cycle or joins two, and sorting takes at least N minus the
//! number of cycles, which rules out nearly every choice before it is tried.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(rungs: Grid<bool>) -> i32 {
    let (mut tokens, mut places) = trace(&rungs);
    places.retain(|place| can_hang_on(&rungs, place.pos.row));
    (0..=MOST_ADDED).find(|&spare| can_sort(&mut tokens, &places, spare)).unwrap_or(-1)
}

const MOST_LINES: usize = 10;
const MOST_ADDED: i32 = 3;

/// Where a rung can be added, and the two tracks that it would link.
struct Place {
    pos: Pos,
    tracks: (usize, usize),
}

/// The token that starts on each track, and the free places in reading order.
fn trace(rungs: &Grid<bool>) -> (Vec<usize>, Vec<Place>) {
    let lines = rungs.cols() as usize + 1;
    // Tracks are named for where they end, so follow them from the bottom up.
    let mut track_on: Vec<usize> = (0..lines).collect();
    let mut places = Vec::new();
    for level in (0..rungs.rows()).rev() {
        for gap in (0..rungs.cols()).rev() {
            let (pos, left) = (Pos::new(level, gap), gap as usize);
            if rungs[pos] {
                track_on.swap(left, left + 1);
            } else if is_free(rungs, pos) {
                places.push(Place { pos, tracks: (track_on[left], track_on[left + 1]) });
            }
        }
    }
    places.reverse();
    let mut tokens = vec![0; lines];
    for (line, &track) in track_on.iter().enumerate() {
        tokens[track] = line;
    }
    (tokens, places)
}

/// An added rung can slide up until it hangs under the top or under another rung, and nothing
/// changes. So only the three levels under the top, or under a given rung, need to be tried.
fn can_hang_on(rungs: &Grid<bool>, level: i32) -> bool {
    (level - MOST_ADDED..level).any(|above| above < 0 || rungs.row(above).contains(&true))
}

/// Whether two rungs would share an end.
fn touch(a: Pos, b: Pos) -> bool {
    a.row == b.row && a.distance(b) <= 1
}

/// Whether a rung at `pos` would touch none of the `rungs`.
fn is_free(rungs: &Grid<bool>, pos: Pos) -> bool {
    (-1..=1).all(|aside| rungs.get(pos + Pos::new(0, aside)) != Some(&true))
}

/// Whether up to `spare` rungs, added at `places` in their order, can put each token on its track.
fn can_sort(tokens: &mut [usize], places: &[Place], spare: i32) -> bool {
    let (cycle_of, needed) = cycles(tokens);
    if needed == 0 || needed > spare {
        return needed == 0;
    }
    // Joining two cycles wastes this rung, and another to part them again.
    let may_join = needed + 2 <= spare;
    for (at, &Place { pos, tracks: (a, b) }) in places.iter().enumerate() {
        if may_join || cycle_of[a] == cycle_of[b] {
            let later = match &places[at + 1..] {
                [next, rest @ ..] if touch(pos, next.pos) => rest,
                rest => rest,
            };
            tokens.swap(a, b);
            let sorted = can_sort(tokens, later, spare - 1);
            tokens.swap(a, b);
            if sorted {
                return true;
            }
        }
    }
    false
}

/// The lowest track in the cycle of each track, and the swaps needed if any two could be swapped:
/// one for each track that is not the lowest in its cycle.
fn cycles(tokens: &[usize]) -> ([usize; MOST_LINES], i32) {
    const UNSEEN: usize = usize::MAX;
    let (mut cycle_of, mut swaps) = ([UNSEEN; MOST_LINES], 0);
    for lowest in 0..tokens.len() {
        let mut track = lowest;
        while cycle_of[track] == UNSEEN {
            cycle_of[track] = lowest;
            swaps += i32::from(track != lowest);
            track = tokens[track];
        }
    }
    (cycle_of, swaps)
}

/// The given rungs, with a row for each level and a column for each gap.
fn read(input: &mut Scanner) -> Result<Grid<bool>, InputError> {
    let gaps = input.int("N", 2..=MOST_LINES as i32)? - 1;
    let count = input.int("M", 0..=gaps * 30)?;
    let levels = input.int("H", 1..=30)?;
    if count > gaps * levels {
        return Err(input.reject("M", &format!("at most (N - 1) * H = {}", gaps * levels), count));
    }
    let mut rungs = Grid::new(levels, gaps, false);
    for _ in 0..count {
        let (level, gap) = (input.int("a", 1..=levels)?, input.int("b", 1..=gaps)?);
        let pos = Pos::new(level - 1, gap - 1);
        if !is_free(&rungs, pos) {
            return Err(input.error(format!("rung {level} {gap} touches an earlier rung")));
        }
        rungs[pos] = true;
    }
    Ok(rungs)
}
