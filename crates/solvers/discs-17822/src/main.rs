//! 17822 Rotating Discs: <https://www.acmicpc.net/problem/17822>
//!
//! A number is erased exactly when it equals a neighbour, so no search is needed: one pass writes
//! the survivors to a second board. With 0 for "erased", that pass has no branches, and the
//! compiler does it eight numbers at a time. O(T·N·M).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{side_by_side, Bordered, Dir, InputError, Scanner};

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
            nudge_toward_mean(discs.line_mut());
        }
    }
    sum(discs.line())
}

/// Stays in 1..=1000 until it is erased, because it only ever moves toward the mean.
type Number = i16;
const ERASED: Number = 0;

struct Puzzle {
    /// A row for each disc, from the innermost. The border is erased, so it matches no number.
    discs: Bordered<Number>,
    commands: Vec<Command>,
}

struct Command {
    /// The discs whose numbers are multiples of this turn.
    every: i32,
    /// By how many places, clockwise.
    places: i32,
}

fn rotate(discs: &mut Bordered<Number>, command: &Command) {
    for disc in (command.every - 1..discs.rows()).step_by(command.every as usize) {
        discs.row_mut(disc).rotate_right(command.places as usize);
    }
}

/// Copies `discs` to `survivors`, without the numbers that equal a neighbour.
fn find_survivors(discs: &Bordered<Number>, survivors: &mut Bordered<Number>) {
    let neighbours = Dir::ALL.map(|dir| discs.shifted(dir.delta()));
    survive(discs.line(), neighbours, survivors.line_mut());

    // A disc is a ring, so its last place also touches its first.
    for (row, disc) in (0..).zip(discs.each_row()) {
        let last = disc.len() - 1;
        if disc[0] == disc[last] {
            let survivors = survivors.row_mut(row);
            (survivors[0], survivors[last]) = (ERASED, ERASED);
        }
    }
}

/// Two erased places also "match", but erasing them again changes nothing.
fn survive(numbers: &[Number], neighbours: [&[Number]; 4], survivors: &mut [Number]) {
    let places = survivors.iter_mut().zip(numbers).zip(side_by_side(neighbours));
    for ((survivor, &number), [a, b, c, d]) in places {
        let matches = (number == a) | (number == b) | (number == c) | (number == d);
        *survivor = if matches { ERASED } else { number };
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
    let narrow_sum = |chunk: &[Number]| i32::from(chunk.iter().sum::<Number>());
    narrow_sum(chunks.remainder()) + chunks.map(narrow_sum).sum::<i32>()
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let count = input.int("N", 2..=50)?;
    let width = input.int("M", 2..=50)?;
    let turns = input.int("T", 1..=50)?;

    let mut discs = Bordered::new(count, width, 1, ERASED);
    input.fill_inside("number on a disc", 1..=1000, &mut discs)?;

    let mut commands = Vec::new();
    for _ in 0..turns {
        let every = input.int("x", 2..=count)?;
        let clockwise = input.choice("d", 0, &[true, false])?;
        let places = input.int("k", 1..=width - 1)?;
        commands.push(Command { every, places: if clockwise { places } else { width - places } });
    }
    Ok(Puzzle { discs, commands })
}
