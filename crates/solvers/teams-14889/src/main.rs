//! 14889 Start and Link: <https://www.acmicpc.net/problem/14889>
//!
//! Call the sum of a player's row and column their weight. A team's weights count its own pairs
//! twice and the split pairs once, so its lead is its weight minus the sum of the table. That
//! leaves a subset sum: pick N/2 weights that come closest to a target. Meet in the middle, in
//! O(N·2^(N/2)).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{for_each_combination, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(table: Grid<i32>) -> i32 {
    let target: i32 = table.cells().iter().sum();
    let weights = weights(&table);
    let team_size = weights.len() / 2;
    let (front, back) = weights.split_at(team_size);
    // One of the two teams has at most half of the front players. Pick that one.
    (0..=team_size / 2)
        .map(|count| least_miss(&sums(front, count), &sums(back, team_size - count), target))
        .fold(i32::MAX, i32::min)
}

fn weights(table: &Grid<i32>) -> Vec<i32> {
    let together = |a, b| table[Pos::new(a, b)] + table[Pos::new(b, a)];
    let players = || 0..table.rows();
    players().map(|player| players().map(|mate| together(player, mate)).sum()).collect()
}

/// The sum of each choice of `count` weights, smallest first.
fn sums(weights: &[i32], count: usize) -> Vec<i32> {
    let mut sums = Vec::new();
    for_each_combination(weights, count, |chosen| sums.push(chosen.iter().sum()));
    sums.sort_unstable();
    sums
}

/// How near to `target` one number from each of two sorted lists can come.
fn least_miss(mut front: &[i32], mut back: &[i32], target: i32) -> i32 {
    let mut least = i32::MAX;
    while let ([smallest, larger @ ..], [smaller @ .., largest]) = (front, back) {
        let lead = smallest + largest - target;
        least = least.min(lead.abs());
        // A number that falls short even with its best partner is of no more use; likewise over.
        if lead < 0 {
            front = larger;
        } else {
            back = smaller;
        }
    }
    least
}

fn read(input: &mut Scanner) -> Result<Grid<i32>, InputError> {
    let players = input.int("N", 4..=20)?;
    if players % 2 == 1 {
        return Err(input.reject("N", "an even number", players));
    }
    let mut table = Grid::new(players, players, 0);
    for pos in table.positions() {
        let (name, range) =
            if pos.row == pos.col { ("S[i][i]", 0..=0) } else { ("S[i][j]", 1..=100) };
        table[pos] = input.int(name, range)?;
    }
    Ok(table)
}
