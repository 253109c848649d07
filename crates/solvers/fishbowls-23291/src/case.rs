//! How a case is read, written and cut down.

use itertools::{chain, Itertools};
use lab_kit::{fewer, phrase, Invalid, Reader, Writer};

use crate::state::Case;

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 4..=100)?;
        input
            .require(n % 4 == 0, phrase!("N must be a multiple of 4", "N은 4의 배수여야 합니다"))?;
        let k = input.int("K", 0..=10)?;
        Ok(Case {
            k,
            fish: input
                .list(n, |input| input.int_named(phrase!("fish", "물고기의 수"), 1..=10_000))?,
        })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.fish.len() as i64, self.k]);
        out.line(self.fish.iter().copied());
    }

    /// Any cut changes the shape of both piles, so whether a fault survives it is largely luck.
    /// Many cuts to each length make up for that.
    fn cuts(&self) -> Vec<Case> {
        let lengths = (4..self.fish.len()).step_by(4);
        let stretches = lengths.flat_map(|length| self.fish.windows(length).take(8).map(Vec::from));
        let fours = self.fish.chunks(4).collect_vec();
        let rows = chain(stretches, fewer(&fours).map(|fours| fours.concat()));
        rows.map(|fish| Case { k: self.k, fish }).collect()
    }
}
