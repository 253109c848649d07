//! A way to read a table's rows as a subject's facts, and what is seen through it.

use std::ops::RangeInclusive;

use super::subject::{Facts, Key, Mask, WIDTH, add};
use super::table::Log;
use super::view::NOTHING;

/// A way to read rows as facts.
#[derive(Clone, Debug, Default)]
pub struct Lens {
    /// Only rows with this column in this range count: the living pieces, or the unmarked cells.
    pub keep: Option<(usize, RangeInclusive<i64>)>,
    /// The column that says how often a row counts. With none, it counts once.
    pub count: Option<usize>,
    /// For each column of the key, the row's column that holds it and how.
    pub sources: [Option<(usize, Code)>; WIDTH],
}

/// How to get the rules' number from the program's.
#[derive(Clone, Copy, Debug)]
pub enum Code {
    Plus(i64),
    /// The same, but a row that is then out of range is padding.
    Within(i64),
    /// The same, but opposite edges are joined.
    Wrapped(i64),
    /// The row or the column of a flat index, which is from 0 once this is added.
    FlatRow(i64),
    FlatCol(i64),
    /// The program numbers these from `first` up.
    Among {
        first: i64,
        order: [u8; 8],
    },
}

/// Added to a number that is in no [`Code::Among`], so that it equals none that is.
pub const FOREIGN: i64 = 1 << 40;

/// A stretch of time for which a lens sees the same facts.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    /// The look at which it begins.
    pub from: u32,
    /// The line that began it.
    pub line: u32,
    /// The [`digest`] of its facts.
    pub digest: u64,
}

/// The stays of one run, from an empty one before the program starts.
pub struct Track(pub Vec<Stay>);

impl Lens {
    pub fn mask(&self) -> Mask {
        self.sources.map(|source| source.is_some())
    }

    /// The same, but reading the key's column `at` too.
    pub fn with(&self, at: usize, column: usize, code: Code) -> Lens {
        let mut lens = self.clone();
        lens.sources[at] = Some((column, code));
        lens
    }

    /// What it sees of the first `rows` of a log.
    pub fn track(&self, log: &Log, limits: &Key, rows: usize) -> Track {
        let mut stays = vec![Stay { from: 0, line: 0, digest: 0 }];
        for (entry, row) in log.iter().take(rows) {
            let Some((key, count)) = self.fact(row, limits) else { continue };
            let last = stays[stays.len() - 1];
            // What changes in one look changes at once.
            if last.from == entry.look && stays.len() > 1 {
                stays.pop();
            }
            let digest = last.digest.wrapping_add(weigh(&key, count.wrapping_mul(entry.sign)));
            if digest != stays[stays.len() - 1].digest {
                stays.push(Stay { from: entry.look, line: entry.line, digest });
            }
        }
        Track(stays)
    }

    /// Each look at which the facts change, with its line and by how much they do.
    pub fn changes(&self, log: &Log, limits: &Key) -> Vec<(u32, u32, Facts)> {
        let mut changes: Vec<(u32, u32, Facts)> = Vec::new();
        for (entry, row) in log.iter() {
            let Some((key, count)) = self.fact(row, limits) else { continue };
            if changes.last().is_none_or(|last| last.0 != entry.look) {
                changes.push((entry.look, entry.line, Facts::new()));
            }
            let last = changes.len() - 1;
            add(&mut changes[last].2, key, count.wrapping_mul(entry.sign));
        }
        changes
    }

    fn fact(&self, row: &[i64], limits: &Key) -> Option<(Key, i64)> {
        let count = self.count.map_or(1, |column| row[column]);
        let is_kept =
            self.keep.as_ref().is_none_or(|(column, range)| range.contains(&row[*column]));
        if count == 0 || count == NOTHING || !is_kept {
            return None;
        }
        let mut key = Key::default();
        for (at, source) in self.sources.iter().enumerate() {
            if let Some((column, code)) = source {
                key[at] = code.read(row[*column], limits[at], limits[1])?;
            }
        }
        Some((key, count))
    }
}

impl Code {
    fn read(self, number: i64, limit: i64, cols: i64) -> Option<i64> {
        let plus = |shift| number.checked_add(shift).filter(|_| number != NOTHING);
        let within = |index: &i64| (1..=limit).contains(index);
        match self {
            Code::Plus(shift) => plus(shift),
            Code::Within(shift) => plus(shift).filter(within),
            Code::Wrapped(shift) => Some(plus(shift - 1)?.rem_euclid(limit) + 1),
            Code::FlatRow(shift) => plus(shift)?.div_euclid(cols).checked_add(1).filter(within),
            Code::FlatCol(shift) => Some(plus(shift)?.rem_euclid(cols) + 1),
            Code::Among { first, order } => {
                let known = usize::try_from(plus(-first)?).ok().and_then(|index| order.get(index));
                let known = known.filter(|&&it| it != u8::MAX).map(|&it| i64::from(it));
                known.or(plus(FOREIGN))
            }
        }
    }
}

impl Track {
    /// The stay that lasts until just before `look`.
    pub fn before(&self, look: u32) -> usize {
        self.0.partition_point(|stay| stay.from < look).saturating_sub(1)
    }

    pub fn digest_before(&self, look: u32) -> u64 {
        self.0[self.before(look)].digest
    }
}

/// A hash that is a sum over the facts, so that a change to one of them is quickly made.
pub fn digest(facts: &Facts) -> u64 {
    facts.iter().fold(0, |sum, (key, &count)| sum.wrapping_add(weigh(key, count)))
}

fn weigh(key: &Key, count: i64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let stir = |hash: u64| (hash ^ (hash >> 29)).wrapping_mul(ODD);
    let sum = key.iter().fold(ODD, |sum, &it| sum.wrapping_mul(1_000_003).wrapping_add(it as u64));
    (stir(stir(stir(sum))) | 1).wrapping_mul(count as u64)
}
