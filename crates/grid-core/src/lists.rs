use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use super::{InputError, Scanner};

impl Scanner {
    /// `count` numbers in `range`, fastest when they have up to seven digits and share a line.
    /// Check `count` first: this allocates by it.
    pub fn list(
        &mut self,
        name: &str,
        count: usize,
        range: RangeInclusive<i32>,
    ) -> Result<Vec<i32>, InputError> {
        let (low, high) = range.into_inner();
        let (mut numbers, mut done) = (vec![0; count], 0);
        while done < count {
            numbers[done] = self.long(name, low.into()..=high.into())? as i32;
            done += 1;
            if let [b' ', text @ ..] = self.words.unread() {
                let (read, used) = spaced_numbers(text, low, high, &mut numbers[done..]);
                self.words.advance(used);
                done += read;
            }
        }
        Ok(numbers)
    }
}

/// The fast path: reads numbers that are each followed by one space, and stops before anything
/// else. Returns how many numbers it read and how many bytes they took.
#[inline(never)]
fn spaced_numbers(text: &[u8], low: i32, high: i32, out: &mut [i32]) -> (usize, usize) {
    let (mut rest, wanted, span) = (text, out.len(), high.wrapping_sub(low) as u32);
    let mut slots = out.iter_mut();
    while let Some((number, after)) = number_and_space(rest) {
        // Below `low` casts to a huge number, so one comparison checks both ends.
        if number.wrapping_sub(low) as u32 > span {
            break;
        }
        match slots.next() {
            Some(slot) => (*slot, rest) = (number, after),
            None => break,
        }
    }
    (wanted - slots.len(), text.len() - rest.len())
}

/// If `text` starts with one to seven digits and a space: their value, and what follows the space.
/// It works on eight bytes at once, as the lanes of one integer, with the first byte lowest.
#[inline(always)]
fn number_and_space(text: &[u8]) -> Option<(i32, &[u8])> {
    const EACH_LANE: u64 = 0x0101_0101_0101_0101;
    let mut window = [0; 8];
    window.copy_from_slice(text.get(..8)?);
    let lanes = u64::from_le_bytes(window) ^ (EACH_LANE * u64::from(b'0'));
    // Only a lane above 9 can carry into the next, so the first one to be flagged is right.
    let above_nine = (lanes | lanes.wrapping_add(EACH_LANE * (0x80 - 10))) & (EACH_LANE * 0x80);
    let length = NonZeroU64::new(above_nine)?.trailing_zeros() as usize / 8;
    if length == 0 || text[length] != b' ' {
        return None;
    }
    // Pad with leading zeros to eight digits, and join neighbouring lanes three times.
    let digits = lanes << (64 - 8 * length);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    let number = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    Some((number as i32, &text[length + 1..]))
}
