//! 20057 Magician Shark and the Tornado: <https://www.acmicpc.net/problem/20057>
//!
//! Give the desert a border two cells wide and let the sand fall wherever it falls: what lies in
//! the border at the end is what was lost. Along a straight leg, neighbouring steps drop sand on
//! the same cells, so it is carried in variables and each cell is written once. O(N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{spiral_legs, wide_sum, Bordered, Dir, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(mut desert: Bordered<Sand>) -> i32 {
    let shares: Vec<Shares> = (0..=LARGEST_HEAP).map(Shares::of).collect();
    let mut tornado = Pos::new(desert.rows() / 2, desert.cols() / 2);
    for (heading, steps) in spiral_legs(desert.rows()) {
        blow(&mut desert, &shares, tornado, heading, steps);
        tornado = tornado + heading.delta() * steps;
    }
    desert.border().map(wide_sum).sum()
}

/// The tornado never lifts more than `LARGEST_HEAP`, and no cell comes near `i16::MAX`. The README
/// shows why.
type Sand = i16;
const LARGEST_HEAP: Sand = 5027;

/// Sand flies at most two cells.
const BORDER: i32 = 2;

/// How a heap is divided, for a step from x to y:
///
/// ```text
///              two
///       ten   seven   one
/// five  rest    y      x
///       ten   seven   one
///              two
/// ```
struct Shares {
    one: Sand,
    two: Sand,
    five: Sand,
    seven: Sand,
    ten: Sand,
    rest: Sand,
}

impl Shares {
    fn of(heap: Sand) -> Shares {
        let percent = |percent: i32| (i32::from(heap) * percent / 100) as Sand;
        let (one, two, five, seven, ten) =
            (percent(1), percent(2), percent(5), percent(7), percent(10));
        // Not 55%: each share is rounded down on its own, and the rest takes all the crumbs.
        let rest = heap - five - 2 * (one + two + seven + ten);
        Shares { one, two, five, seven, ten, rest }
    }
}

/// Moves the tornado `steps` cells in a straight line, scattering the heap on each.
#[inline(never)] // Alone, the loop keeps more of its variables in registers.
fn blow(desert: &mut Bordered<Sand>, shares: &[Shares], from: Pos, heading: Dir, steps: i32) {
    let (forward, side) = (desert.stride(heading), desert.stride(heading.turn_left()));
    let mut at = desert.offset(from) as isize;
    let sand = desert.cells_mut();

    // Sand in the air, bound for the cells one and two ahead, and for those flanking the tornado
    // and the cell ahead of it.
    let (mut ahead, mut two_ahead, mut flank, mut flank_ahead) = (0, 0, 0, 0);
    for _ in 0..steps {
        // No cell is entered twice, so the one that gives up its heap need not be cleared.
        let heap = &shares[(sand[(at + forward) as usize] + ahead) as usize];
        drop_on_both_sides(sand, at, side, flank + heap.one);
        at += forward;
        drop_on_both_sides(sand, at, 2 * side, heap.two);
        (ahead, two_ahead) = (two_ahead + heap.rest, heap.five);
        (flank, flank_ahead) = (flank_ahead + heap.seven, heap.ten);
    }

    // The tornado turns here, so whatever is still in the air lands.
    sand[(at + forward) as usize] += ahead;
    sand[(at + 2 * forward) as usize] += two_ahead;
    drop_on_both_sides(sand, at, side, flank);
    drop_on_both_sides(sand, at + forward, side, flank_ahead);
}

fn drop_on_both_sides(sand: &mut [Sand], at: isize, side: isize, amount: Sand) {
    sand[(at + side) as usize] += amount;
    sand[(at - side) as usize] += amount;
}

fn read(input: &mut Scanner) -> Result<Bordered<Sand>, InputError> {
    let side = input.int("N", 3..=499)?;
    if side % 2 == 0 {
        return Err(input.reject("N", "an odd number", side));
    }
    let mut desert = Bordered::new(side, side, BORDER, 0);
    for row in 0..side {
        let cells = desert.row_mut(row);
        input.fill("sand", 0..=1000, cells)?;
        let middle = i32::from(cells[cells.len() / 2]);
        if row == side / 2 && middle != 0 {
            return Err(input.reject("sand in the centre", "0", middle));
        }
    }
    Ok(desert)
}
