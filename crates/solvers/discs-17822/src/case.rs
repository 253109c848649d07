//! How a case is read, written and cut down.

use itertools::chain;
use lab_kit::{fewer, phrase, Cut, Invalid, Reader, Writer};

use crate::state::{Case, Command};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let (n, m, t) = (input.int("N", 2..=50)?, input.int("M", 2..=50)?, input.int("T", 1..=50)?);
        let discs =
            input.board_named(phrase!("number on a disc", "원판에 적힌 수"), n, m, 1..=1000)?;
        let commands = input.list(t, |input| {
            Ok(Command {
                x: input.int("x", 2..=n)?,
                clockwise: input.int("d", 0..=1)? == 0,
                k: input.int("k", 1..=m - 1)?,
            })
        })?;
        Ok(Case { discs, commands })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.discs.rows(), self.discs.cols(), self.commands.len() as i64]);
        out.board(&self.discs);
        for command in &self.commands {
            out.line([command.x, i64::from(!command.clockwise), command.k]);
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let shorter =
            fewer(&self.commands).map(|commands| Case { discs: self.discs.clone(), commands });
        let smaller = Cut::lines(&self.discs).into_iter().map(|cut| {
            let discs = cut.board(&self.discs);
            let fitted = |command: &Command| Command {
                x: command.x.min(discs.rows()),
                k: command.k.min(discs.cols() - 1),
                ..*command
            };
            Case { commands: self.commands.iter().map(fitted).collect(), discs }
        });
        chain(shorter, smaller).collect()
    }
}
