//! Distances, floods, sets of cells and combinations.

use grid_core::{for_each_combination, set_bits, CellSet, Flood, Grid, Pos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn maze() -> Grid<bool> {
    let rows = [b"..#..", b".##.#", b"....#", b"###.#", b"..##."];
    Grid::from_fn(5, 5, |pos| rows[pos.row as usize][pos.col as usize] == b'.')
}

#[rstest]
#[case::one(&[Pos::new(0, 1)], "10-89 2--7- 3456- ---7- -----")]
#[case::two(&[Pos::new(0, 1), Pos::new(3, 3)], "10-34 2--2- 3321- ---0- -----")]
#[case::none(&[], "----- ----- ----- ----- -----")]
fn distances_go_round_walls_from_the_nearest_start(#[case] starts: &[Pos], #[case] rows: &str) {
    let distances = maze().distances(starts, |&open| open);
    let show = |steps: &Option<i32>| steps.map_or("-".into(), |steps| steps.to_string());
    let shown: Vec<String> =
        distances.each_row().map(|row| row.iter().map(show).collect()).collect();
    assert_eq!(shown.join(" "), rows);
}

#[test]
fn floods_do_not_overlap_until_a_reset() {
    let (maze, mut flood) = (maze(), Flood::new(5, 5));
    let size =
        |flood: &mut Flood, row, col| flood.region(Pos::new(row, col), |_, to| maze[to]).len();
    assert_eq!(
        [(0, 0), (2, 2), (4, 0), (4, 4)].map(|(row, col)| size(&mut flood, row, col)),
        [11, 0, 2, 1]
    );
    flood.reset();
    assert_eq!(size(&mut flood, 2, 2), 11);
}

#[rstest]
#[case(0, &[""])]
#[case(2, &["ab", "ac", "ad", "bc", "bd", "cd"])]
#[case(4, &["abcd"])]
#[case(5, &[])]
#[case(9, &[])]
fn combinations_come_once_in_dictionary_order(#[case] size: usize, #[case] expected: &[&str]) {
    let mut seen: Vec<String> = Vec::new();
    for_each_combination(&['a', 'b', 'c', 'd'], size, |chosen| seen.push(chosen.iter().collect()));
    assert_eq!(seen, expected);
}

#[rstest]
#[case(0, &[])]
#[case(0b1010_0001 | 1 << 63, &[0, 5, 7, 63])]
fn set_bits_come_lowest_first(#[case] mask: u64, #[case] places: &[usize]) {
    assert_eq!(set_bits(mask).collect::<Vec<_>>(), places);
}

#[test]
fn distance_counts_steps_to_a_side() {
    assert_eq!(Pos::new(-1, 4).distance(Pos::new(2, 0)), 7);
    assert_eq!(Pos::new(-1, 4) - Pos::new(2, 0), Pos::new(-3, 4));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Cells 0 to 9 are walls, and 39 a target.
    #[test]
    fn a_set_finds_the_target_that_distances_do(
        cells in prop::collection::vec(0..40, 4 * 32),
        start in (0..4, 0..32),
    ) {
        let grid = Grid::from_fn(4, 32, |pos| cells[(pos.row * 32 + pos.col) as usize]);
        let set_of = |least: i32| {
            let found = grid.find_all(|&cell| cell >= least);
            found.iter().fold(CellSet::<4>::EMPTY, |set, &pos| set.union(&CellSet::only(pos)))
        };
        let start = Pos::new(start.0, start.1);
        let distances = grid.distances(&[start], |&cell| cell >= 10);
        let targets = grid.find_all(|&cell| cell == 39);
        let nearest = targets.iter().filter_map(|&pos| Some((distances[pos]?, pos))).min();
        let found = CellSet::nearest(start, &set_of(10), &set_of(39));
        prop_assert_eq!(found.map(|(pos, steps)| (steps, pos)), nearest);
    }
}
