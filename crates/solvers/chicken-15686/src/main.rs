//! 15686 Chicken Delivery: <https://www.acmicpc.net/problem/15686>
//!
//! One more shop never hurts, so keep exactly M: at most 1,716 choices. List each shop's distance
//! to every house once. What the houses pay is then the least of M lists, place by place, which
//! gets vectorised. O(C(shops, M)·M·houses).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{for_each_combination, wide_sum, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(City { houses, shops, to_keep }: City) -> i32 {
    let distances: Vec<_> = shops.iter().map(|&shop| distances(shop, &houses)).collect();
    let shops: Vec<&Distances> = distances.iter().collect();
    let mut least = i32::MAX;
    for_each_combination(&shops, to_keep, |kept| least = least.min(cost(kept)));
    least
}

struct City {
    houses: Vec<Pos>,
    shops: Vec<Pos>,
    to_keep: usize,
}

/// A distance for each of up to 100 houses, and then zeros, up to a whole number of vectors.
type Distances = [i16; 104];

fn distances(shop: Pos, houses: &[Pos]) -> Distances {
    std::array::from_fn(|nth| houses.get(nth).map_or(0, |house| house.distance(shop) as i16))
}

/// What the houses pay together, each to the nearest of the `kept` shops.
fn cost(kept: &[&Distances]) -> i32 {
    let mut nearest = *kept[0];
    for &shop in &kept[1..] {
        for (nearest, &distance) in nearest.iter_mut().zip(shop) {
            *nearest = distance.min(*nearest);
        }
    }
    wide_sum(&nearest)
}

fn read(input: &mut Scanner) -> Result<City, InputError> {
    const HOUSE: i16 = 1;
    const SHOP: i16 = 2;
    let side = input.int("N", 2..=50)?;
    let to_keep = input.int("M", 1..=13)?;
    let map: Grid<i16> = input.grid("cell", side, side, 0..=2)?;
    let find = |name, kind, fewest: i32, most: i32| {
        let found = map.find_all(|&cell| cell == kind);
        match found.len() as i32 {
            count if (fewest..=most).contains(&count) => Ok(found),
            count => Err(input.reject(name, &format!("{fewest} to {most}"), count)),
        }
    };
    let houses = find("houses", HOUSE, 1, 2 * side)?;
    let shops = find("shops", SHOP, to_keep, 13)?;
    Ok(City { houses, shops, to_keep: to_keep as usize })
}
