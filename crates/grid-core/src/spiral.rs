use super::Dir;

/// The straight legs, as (heading, steps), of the anticlockwise spiral that leaves the centre of an
/// odd square and ends on its top left corner: 1 left, 1 down, 2 right, 2 up, 3 left and so on.
///
/// Panics unless `side` is odd and positive.
pub fn spiral_legs(side: i32) -> impl Iterator<Item = (Dir, i32)> {
    assert!(side % 2 == 1, "a square of side {} has no centre", side);
    const HEADINGS: [Dir; 4] = [Dir::Left, Dir::Down, Dir::Right, Dir::Up];
    // The last leg would be `side` steps long, but the corner comes one step sooner.
    (0..2 * side - 1).map(move |leg| (HEADINGS[leg as usize % 4], (leg / 2 + 1).min(side - 1)))
}
