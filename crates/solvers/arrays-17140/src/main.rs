//! 17140 Two-Dimensional Array and Operations: <https://www.acmicpc.net/problem/17140>
//!
//! Rewriting a line needs only how often each value is in it. So the array is kept as the lines
//! last written, each as long as it came out, and their entries are dealt straight to the tallies
//! of the next operation: nothing is padded with zeros or transposed. O(entries · log 100) for
//! each second.
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Puzzle { start, target, wanted }: Puzzle) -> i32 {
    if start.get(target) == Some(&wanted) {
        return 0;
    }
    let mut tallies = vec![Tally::EMPTY; 3];
    start.positions().for_each(|pos| tallies[pos.row as usize].add(start[pos]));
    let mut array = Array { lines: Vec::new(), by_rows: true };
    for seconds in 1..=100 {
        array.rewrite(&mut tallies);
        if array.get(target) == Some(wanted) {
            return seconds;
        }
        array.deal(&mut tallies);
    }
    -1
}

const LONGEST_LINE: usize = 100;

struct Puzzle {
    start: Grid<u8>,
    target: Pos,
    wanted: u8,
}

/// A value and its count. The count is the high byte, so pairs sort as the rules ask.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pair(u16);

impl Pair {
    fn new(value: u8, count: u8) -> Pair {
        Pair(u16::from_le_bytes([value, count]))
    }

    fn entries(self) -> [u8; 2] {
        self.0.to_le_bytes()
    }
}

struct Array {
    lines: Vec<Vec<Pair>>,
    /// Whether the lines are rows or columns.
    by_rows: bool,
}

impl Array {
    /// Writes a line for each tally, which is left empty.
    fn rewrite(&mut self, tallies: &mut [Tally]) {
        self.lines.resize(tallies.len(), Vec::new());
        for (line, tally) in self.lines.iter_mut().zip(tallies) {
            tally.empty_into(line);
            line.sort_unstable();
            line.truncate(LONGEST_LINE / 2);
        }
    }

    /// `None` for a zero, and outside the array.
    fn get(&self, pos: Pos) -> Option<u8> {
        let (line, at) = if self.by_rows { (pos.row, pos.col) } else { (pos.col, pos.row) };
        let pair = self.lines.get(line as usize)?.get(at as usize / 2)?;
        Some(pair.entries()[at as usize % 2])
    }

    /// Chooses between rows and columns for the next operation, and tallies each of them.
    fn deal(&mut self, tallies: &mut Vec<Tally>) {
        let length = 2 * self.lines.iter().map(Vec::len).max().unwrap_or(0);
        let lines = self.lines.len();
        let (rows, cols) = if self.by_rows { (lines, length) } else { (length, lines) };
        let same_way = self.by_rows == (rows >= cols);
        self.by_rows = rows >= cols;
        if same_way {
            for (line, tally) in self.lines.iter().zip(tallies) {
                line.iter().flat_map(|pair| pair.entries()).for_each(|entry| tally.add(entry));
            }
        } else {
            tallies.resize(length, Tally::EMPTY);
            for line in &self.lines {
                for (pair, crossing) in line.iter().zip(tallies.chunks_exact_mut(2)) {
                    let [value, count] = pair.entries();
                    crossing[0].add(value);
                    crossing[1].add(count);
                }
            }
        }
    }
}

/// How often each value is in one line. Nothing in it passes 100, but arrays with a place for every
/// byte need no bounds checks.
#[derive(Clone)]
struct Tally {
    counts: [u8; 256],
    /// The first `distinct` are the values whose count is not 0.
    values: [u8; 256],
    distinct: u8,
}

impl Tally {
    const EMPTY: Tally = Tally { counts: [0; 256], values: [0; 256], distinct: 0 };

    fn add(&mut self, value: u8) {
        self.counts[usize::from(value)] += 1;
        if self.counts[usize::from(value)] == 1 {
            self.values[usize::from(self.distinct)] = value;
            self.distinct += 1;
        }
    }

    /// Replaces `line` with the pairs, in no particular order.
    fn empty_into(&mut self, line: &mut Vec<Pair>) {
        let Tally { counts, values, distinct } = self;
        let pair = |&value: &u8| Pair::new(value, mem::take(&mut counts[usize::from(value)]));
        line.clear();
        line.extend(values[..mem::take(distinct).into()].iter().map(pair));
    }
}

fn read(input: &mut Scanner) -> Result<Puzzle, InputError> {
    let target = input.pos("target", LONGEST_LINE as i32, LONGEST_LINE as i32)?;
    let wanted = input.int("k", 1..=100)? as u8;
    let start: Grid<i16> = input.grid("value", 3, 3, 1..=100)?;
    Ok(Puzzle { start: start.map(|&value| value as u8), target, wanted })
}
