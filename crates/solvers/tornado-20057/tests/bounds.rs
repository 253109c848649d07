//! The bounds that let the solver use `i16` and a table of shares.

use lab_kit::{spiral, Board, Cell};

/// The largest heap lifted and the fullest cell, border included, when every amount is as large as
/// it can be.
fn upper_bounds(side: i64) -> (i64, i64) {
    let mut sand = Board::new(side + 4, side + 4, 1000);
    let (mut heaviest, mut fullest) = (0, 0);
    for (heading, entered) in spiral(side) {
        let entered = Cell::new(entered.row + 2, entered.col + 2);
        let heap = sand[entered];
        heaviest = heap.max(heaviest);
        let mut land = |ahead, left, amount| {
            let cell = &mut sand[entered.go(heading, ahead).go(heading.left(), left)];
            *cell += amount;
            fullest = fullest.max(*cell);
        };
        land(1, 0, heap * 55 / 100 + 9);
        land(2, 0, heap * 5 / 100);
        for (ahead, left, percent) in [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)] {
            land(ahead, left, heap * percent / 100);
            land(ahead, -left, heap * percent / 100);
        }
    }
    (heaviest, fullest)
}

/// A smaller desert's path is the start of the largest one's, and its border starts emptier, so
/// one run bounds every N.
#[test]
fn no_heap_outgrows_the_table_and_no_cell_outgrows_16_bits() {
    let (heaviest, fullest) = upper_bounds(499);
    let declaration = format!("const LARGEST_HEAP: Sand = {heaviest};");
    assert!(include_str!("../src/main.rs").contains(&declaration), "expected {declaration}");
    assert!(fullest <= i16::MAX.into());
}
