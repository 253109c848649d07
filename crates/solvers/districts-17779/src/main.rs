//! 17779 Gerrymandering 2: <https://www.acmicpc.net/problem/17779>
//!
//! The top left district is a region that depends only on the diamond's top corner, less one that
//! depends only on its left corner. The other three are the same thing on a turned map, and the
//! diamond is what remains. With those sums tabled for every cell, a plan costs O(1). O(N⁴).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(city: Grid<i32>) -> i32 {
    let (side, everyone) = (city.rows(), city.cells().iter().sum());
    let sums = corner_sums(city);
    let mut least = i32::MAX;
    for top in sums.positions() {
        for d1 in 1..top.col + 1 {
            let left = top + DOWN_LEFT * d1;
            // The right and the bottom corner must stay on the map.
            for d2 in 1..(side - top.col).min(side - left.row) {
                let (right, bottom) = (top + DOWN_RIGHT * d2, left + DOWN_RIGHT * d2);
                let corners = [&sums[top], &sums[right], &sums[bottom], &sums[left]];
                least = least.min(gap(corners, everyone));
            }
        }
    }
    least
}

const DOWN_LEFT: Pos = Pos::new(1, -1);
const DOWN_RIGHT: Pos = Pos::new(1, 1);

/// For the top left district: people on the upper left of the rising diagonal through `*`.
///
/// ```text
/// w w w w . .
/// w w w w . .      whole: w and t, up to the column of *
/// t t t * . .      tail:  t, from the row of * down
/// t t . . . .
/// ```
///
/// The district is the top corner's `whole` less the left corner's `tail`.
#[derive(Clone, Copy, Default)]
struct Sums {
    whole: i32,
    tail: i32,
}

/// A cell's sums for each outer district, clockwise from the top left: 1, 2, 4, 3.
type Corner = [Sums; 4];

fn corner_sums(mut city: Grid<i32>) -> Grid<Corner> {
    let mut sums = city.map(|_| Corner::default());
    for district in 0..4 {
        sum_top_left(&city, &mut sums, district);
        // This brings the next district to the top left. The fourth turn restores the map.
        (city, sums) = (city.turned_left(), sums.turned_left());
    }
    sums
}

/// Fills in the sums of the `district` that is now at the top left.
fn sum_top_left(city: &Grid<i32>, sums: &mut Grid<Corner>, district: usize) {
    let side = city.rows();
    // For each row, its people left of the current column.
    let mut to_the_left = vec![0; side as usize];
    for col in 0..side {
        let mut above = 0;
        for (row, people) in (0..).zip(&mut to_the_left) {
            let pos = Pos::new(row, col);
            let tail = *people + sums.get(pos + DOWN_LEFT).map_or(0, |next| next[district].tail);
            sums[pos][district] = Sums { whole: above + tail, tail };
            *people += city[pos];
            above += *people;
        }
    }
}

/// The largest district less the smallest. The diamond's `corners` go clockwise from the top.
fn gap(corners: [&Corner; 4], everyone: i32) -> i32 {
    let (mut smallest, mut largest, mut diamond) = (i32::MAX, 0, everyone);
    for district in 0..4 {
        let (own, previous) = (corners[district], corners[(district + 3) % 4]);
        let people = own[district].whole - previous[district].tail;
        (smallest, largest) = (smallest.min(people), largest.max(people));
        diamond -= people;
    }
    largest.max(diamond) - smallest.min(diamond)
}

fn read(input: &mut Scanner) -> Result<Grid<i32>, InputError> {
    let side = input.int("N", 5..=20)?;
    input.grid("population", side, side, 1..=100)
}
