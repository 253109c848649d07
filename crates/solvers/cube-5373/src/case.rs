//! How a case is read, written and cut down.

use itertools::{chain, Itertools};
use lab_kit::{fewer, phrase, Invalid, Reader, Writer};

use crate::state::{Case, Turn};

/// With more test cases than this, they are only shortened all together.
const FEW_TESTS: usize = 4;

/// With up to this many turns, any two of them are tried without.
const FEW_TURNS: usize = 12;

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let count = input.int("T", 1..=100)?;
        let tests = input.list(count, |input| {
            let count = input.int("n", 1..=1000)?;
            input.list(count, |input| {
                let word = input.word(phrase!("turn", "돌리는 방법"), &Turn::WORDS)?;
                Ok(Turn::all().find(|turn| turn.word() == word).expect("each word is a turn"))
            })
        })?;
        Ok(Case { tests })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.tests.len() as i64]);
        for turns in &self.tests {
            out.line([turns.len() as i64]);
            out.words(turns.iter().map(|turn| turn.word()));
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let halved = self.tests.iter().map(|turns| turns[..turns.len().div_ceil(2)].to_vec());
        let mut cuts = chain(fewer(&self.tests), [halved.collect()]).collect_vec();
        if self.tests.len() <= FEW_TESTS {
            for (index, turns) in self.tests.iter().enumerate() {
                cuts.extend(shorter(turns).map(|turns| {
                    let mut tests = self.tests.clone();
                    tests[index] = turns;
                    tests
                }));
            }
        }
        cuts.into_iter().map(|tests| Case { tests }).collect()
    }
}

/// A turn and the one that later undoes it can often go only together.
fn shorter(turns: &[Turn]) -> impl Iterator<Item = Vec<Turn>> + '_ {
    let kept = (3..=FEW_TURNS).contains(&turns.len()).then(|| turns.len() - 2);
    let pairs_out = kept.into_iter().flat_map(|kept| turns.iter().copied().combinations(kept));
    chain(fewer(turns), pairs_out)
}
