//! How a case is read, written and cut down.

use itertools::chain;
use lab_kit::{fewer, phrase, Cut, Invalid, Reader, Writer};

use crate::state::{Case, Command};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, m) = (input.int("N", 2..=50)?, input.int("M", 1..=100)?);
        let water = input.board_named(phrase!("water", "물의 양"), n, n, 0..=100)?;
        let commands = input.list(m, |input| {
            Ok(Command { d: input.int("d", 1..=8)?, s: input.int("s", 1..=50)? })
        })?;
        Ok(Case { water, commands })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.water.rows(), self.commands.len() as i64]);
        out.board(&self.water);
        self.commands.iter().for_each(|command| out.line([command.d, command.s]));
    }

    fn cuts(&self) -> Vec<Case> {
        let shorter =
            fewer(&self.commands).map(|commands| Case { water: self.water.clone(), commands });
        // Whole laps round the old board would be something else round the new one.
        let without_laps =
            |&Command { d, s }: &Command| Command { d, s: (s - 1) % self.water.rows() + 1 };
        let smaller = Cut::squares(&self.water).into_iter().flat_map(|cut| {
            [self.commands.iter().map(without_laps).collect(), self.commands.clone()]
                .map(|commands| Case { water: cut.board(&self.water), commands })
        });
        chain(shorter, smaller).collect()
    }
}
