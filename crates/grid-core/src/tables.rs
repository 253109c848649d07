use std::ops::RangeInclusive;

use super::scanner::short_number;
use super::{Bordered, Grid, InputError, Scanner};

impl Scanner {
    /// A grid of numbers in `range`. Check `rows` and `cols` first: this allocates by them.
    pub fn grid<T: Copy + From<i16>>(
        &mut self,
        name: &str,
        rows: i32,
        cols: i32,
        range: RangeInclusive<i16>,
    ) -> Result<Grid<T>, InputError> {
        let mut grid = Grid::new(rows, cols, T::from(0));
        self.fill(name, range, grid.cells_mut())?;
        Ok(grid)
    }

    /// Fills the cells inside the border of `board` with numbers in `range`.
    pub fn fill_inside<T: From<i16>>(
        &mut self,
        name: &str,
        range: RangeInclusive<i16>,
        board: &mut Bordered<T>,
    ) -> Result<(), InputError> {
        (0..board.rows()).try_for_each(|row| self.fill(name, range.clone(), board.row_mut(row)))
    }

    /// Fills `numbers` with numbers in `range`, several times faster than [`int`](Scanner::int).
    pub fn fill<T: From<i16>>(
        &mut self,
        name: &str,
        range: RangeInclusive<i16>,
        numbers: &mut [T],
    ) -> Result<(), InputError> {
        let (low, high) = range.into_inner();
        let mut done = 0;
        while done < numbers.len() {
            numbers[done] = T::from(self.int(name, low.into()..=high.into())? as i16);
            done += 1;
            if let [b' ', text @ ..] = self.words.unread() {
                let (count, used) = short_numbers(text, low, high, &mut numbers[done..]);
                self.words.advance(used);
                done += count;
            }
        }
        Ok(())
    }
}

/// The fast path for a row: reads short numbers, each followed by one space, and stops before
/// anything else. Returns how many numbers it read and how many bytes they took.
#[inline(never)]
fn short_numbers<T: From<i16>>(text: &[u8], low: i16, high: i16, out: &mut [T]) -> (usize, usize) {
    let (mut rest, wanted, span) = (text, out.len(), (i32::from(high) - i32::from(low)) as u32);
    let mut slots = out.iter_mut();
    while let Some((number, digits, b' ')) = short_number(rest) {
        // Below `low` casts to a huge number, so one comparison checks both ends.
        if (number - i32::from(low)) as u32 > span {
            break;
        }
        match slots.next() {
            Some(slot) => *slot = T::from(number as i16),
            None => break,
        }
        rest = &rest[digits + 1..];
    }
    (wanted - slots.len(), text.len() - rest.len())
}
