//! 17822 Rotating Discs: <https://www.acmicpc.net/problem/17822>
//!
//! A number is erased exactly when it equals a neighbour, so no search is needed: one pass writes
//! the survivors to a second board. With 0 for "erased", that pass has no branches, and the
//! compiler does it eight numbers at a time. O(T·N·M).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Grid, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { mut discs, commands }: Puzzle) -> i32 {
    let mut survivors = discs.clone();
    for command in &commands {
        rotate(&mut discs, command);
        find_survivors(&discs, &mut survivors);
        if survivors != discs {
            std::mem::swap(&mut discs, &mut survivors);
        } else {
            nudge_toward_mean(discs.cells_mut());
        }
    }
    sum(discs.cells())
}

/// Stays in 1..=1000 until it is erased, because it only ever moves toward the mean.
type Number = i16;
const ERASED: Number = 0;

struct Puzzle {
    /// Row i is disc i. Rows 0 and N + 1 are empty, so every disc has one inside and one outside.
    discs: Grid<Number>,
    commands: Vec<Command>,
}

struct Command {
    /// The discs whose numbers are multiples of this turn.
    every: i32,
    /// By how many places, clockwise.
    places: i32,
}

fn rotate(discs: &mut Grid<Number>, command: &Command) {
    for disc in (command.every..discs.rows() - 1).step_by(command.every as usize) {
        discs.row_mut(disc).rotate_right(command.places as usize);
    }
}

/// Copies `discs` to `survivors`, without the numbers that equal a neighbour.
fn find_survivors(discs: &Grid<Number>, survivors: &mut Grid<Number>) {
    let width = discs.cols() as usize;
    let (old, new) = (discs.cells(), survivors.cells_mut());
    let end = old.len() - width;

    // Treat the discs as one long line, with the neighbours as four shifted copies of it...
    let neighbours = [&old[width - 1..], &old[width + 1..], old, &old[2 * width..]];
    survive_along_line(&old[width..end], neighbours, &mut new[width..end]);

    // ...which is wrong only where a disc's last place joins its first.
    for first in (width..end).step_by(width) {
        let last = first + width - 1;
        for (at, left, right) in [(first, last, first + 1), (last, last - 1, first)] {
            new[at] = survive(old[at], [old[left], old[right], old[at - width], old[at + width]]);
        }
    }
}

fn survive_along_line(line: &[Number], neighbours: [&[Number]; 4], survivors: &mut [Number]) {
    // Zipped slices need no bounds checks, which lets the loop be vectorised.
    let [left, right, inner, outer] = neighbours;
    let around = left.iter().zip(right).zip(inner.iter().zip(outer));
    for ((survivor, &number), ((&a, &b), (&c, &d))) in survivors.iter_mut().zip(line).zip(around) {
        *survivor = survive(number, [a, b, c, d]);
    }
}

/// Two erased places also "match", but erasing them again changes nothing.
fn survive(number: Number, [a, b, c, d]: [Number; 4]) -> Number {
    if (number == a) | (number == b) | (number == c) | (number == d) {
        ERASED
    } else {
        number
    }
}

fn nudge_toward_mean(numbers: &mut [Number]) {
    // At most 2,500, and a 16-bit count keeps eight to a register.
    let count: i16 = numbers.iter().map(|&number| i16::from(number != ERASED)).sum();
    if count == 0 {
        return;
    }
    // The mean must not be rounded one way for both tests. A whole number is above it when above
    // its floor, and below it when below its ceiling.
    let (sum, count) = (sum(numbers), i32::from(count));
    let (floor, ceiling) = ((sum / count) as Number, ((sum + count - 1) / count) as Number);
    for number in numbers {
        let rises = (*number != ERASED) & (*number < ceiling);
        *number += Number::from(rises) - Number::from(*number > floor);
    }
}

fn sum(numbers: &[Number]) -> i32 {
    // 32 numbers of at most 1000 still fit 16 bits, so they are added without widening each one.
    let chunks = numbers.chunks_exact(32);
    let widened_sum = |chunk: &[Number]| i32::from(chunk.iter().sum::<Number>());
    widened_sum(chunks.remainder()) + chunks.map(widened_sum).sum::<i32>()
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let count = input.int("N", 2..=50)?;
    let width = input.int("M", 2..=50)?;
    let turns = input.int("T", 1..=50)?;

    let mut discs = Grid::new(count + 2, width, ERASED);
    for disc in 1..=count {
        input.fill("number on a disc", 1..=1000, discs.row_mut(disc))?;
    }

    let mut commands = Vec::new();
    for _ in 0..turns {
        let every = input.int("x", 2..=count)?;
        let clockwise = input.choice("d", 0, &[true, false])?;
        let places = input.int("k", 1..=width - 1)?;
        commands.push(Command { every, places: if clockwise { places } else { width - places } });
    }
    Ok(Puzzle { discs, commands })
}
