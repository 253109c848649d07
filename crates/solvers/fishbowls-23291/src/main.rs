//! 23291 Arranging Fishbowls: <https://www.acmicpc.net/problem/23291>
//!
//! Where a bowl ends up in a pile depends on N alone, never on the fish. So each of the two piles
//! is built once, and kept as the pairs that touch and the order in which it flattens. No bowl is
//! stacked during a round, which takes O(N).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { mut fish, allowed_gap }: Puzzle) -> i32 {
    let count = fish.len() as i32;
    let piles = [Pile::new(&roll(count)), Pile::new(&fold_twice(count))];
    let mut balanced = fish.clone();
    let mut rounds = 0;
    // This ends, because each round raises the fewest and none takes it past the most.
    while most(&fish) - fewest(&fish) > allowed_gap {
        feed(&mut fish);
        for pile in &piles {
            balance(pile, &fish, &mut balanced);
            flatten(pile, &balanced, &mut fish);
        }
        rounds += 1;
    }
    rounds
}

/// Stays in 1..=10,000: a bowl has at most four neighbours, and moves a fifth of the way to each.
type Fish = i16;

struct Puzzle {
    fish: Vec<Fish>,
    allowed_gap: Fish,
}

fn fewest(fish: &[Fish]) -> Fish {
    fish.iter().copied().fold(Fish::MAX, Fish::min)
}

fn most(fish: &[Fish]) -> Fish {
    fish.iter().copied().fold(0, Fish::max)
}

fn feed(fish: &mut [Fish]) {
    let fewest = fewest(fish);
    fish.iter_mut().for_each(|bowl| *bowl += Fish::from(*bowl == fewest));
}

/// Where each bowl stands before any is lifted. In this file a row is a height above the floor.
fn on_the_floor(count: i32) -> Vec<Pos> {
    (0..count).map(|col| Pos::new(0, col)).collect()
}

/// Where each bowl stands after the roll. The first bowl is a 1 × 1 block, and rolls like the rest.
fn roll(count: i32) -> Vec<Pos> {
    let mut places = on_the_floor(count);
    // The block is the first `edge` bowls, and the single ones start in column `edge`.
    let (mut edge, mut width, mut height) = (1, 1, 1);
    while edge + height <= count {
        for pos in &mut places[..edge as usize] {
            *pos = Pos::new(edge - pos.col, edge + pos.row);
        }
        (edge, width, height) = (edge + height, height, width + 1);
    }
    places
}

/// Where each bowl stands after both folds.
fn fold_twice(count: i32) -> Vec<Pos> {
    let mut places = on_the_floor(count);
    for (crease, height) in [(count / 2, 1), (count / 4 * 3, 2)] {
        for pos in places.iter_mut().filter(|pos| pos.col < crease) {
            *pos = Pos::new(2 * height - 1 - pos.row, 2 * crease - 1 - pos.col);
        }
    }
    places
}

/// Bowls are named by their places in the row that the pile was built from.
struct Pile {
    /// Each pair once.
    touching: Vec<(usize, usize)>,
    /// Column by column, each from the floor up.
    flattened: Vec<usize>,
}

impl Pile {
    fn new(places: &[Pos]) -> Pile {
        let height = places.iter().fold(0, |height, pos| height.max(pos.row + 1));
        let mut bowls = Grid::new(height, places.len() as i32, None);
        places.iter().enumerate().for_each(|(bowl, &pos)| bowls[pos] = Some(bowl));
        let bowl_at = |row, col| *bowls.get(Pos::new(row, col))?;

        let mut pile = Pile { touching: Vec::new(), flattened: Vec::new() };
        for col in 0..bowls.cols() {
            for (row, bowl) in (0..).map_while(|row| Some((row, bowl_at(row, col)?))) {
                pile.flattened.push(bowl);
                pile.touching.extend(bowl_at(row + 1, col).map(|above| (bowl, above)));
                pile.touching.extend(bowl_at(row, col + 1).map(|beside| (bowl, beside)));
            }
        }
        pile
    }
}

/// Every amount comes from `fish`, which does not change, because all move at once.
fn balance(pile: &Pile, fish: &[Fish], balanced: &mut [Fish]) {
    balanced.copy_from_slice(fish);
    for &(one, other) in &pile.touching {
        // Division rounds toward zero, so the amount is the same whichever bowl is fuller.
        let amount = (fish[one] - fish[other]) / 5;
        balanced[one] -= amount;
        balanced[other] += amount;
    }
}

fn flatten(pile: &Pile, balanced: &[Fish], fish: &mut [Fish]) {
    fish.iter_mut().zip(&pile.flattened).for_each(|(place, &bowl)| *place = balanced[bowl]);
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let count = input.int("N", 4..=100)?;
    if count % 4 != 0 {
        return Err(input.reject("N", "a multiple of 4", count));
    }
    let allowed_gap = input.int("K", 0..=10)? as Fish;
    let mut fish = vec![0; count as usize];
    input.fill("fish", 1..=10_000, &mut fish)?;
    Ok(Puzzle { fish, allowed_gap })
}
