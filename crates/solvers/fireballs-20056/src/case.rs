//! How a case is read, written and cut down.

use itertools::{chain, Itertools};
use lab_kit::{fewer, phrase, text, Board, Heading, Invalid, Reader, Run, Writer};

use crate::model;
use crate::state::{Case, Fireball};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let n = input.int("N", 4..=50)?;
        let (m, k) = (input.int("M", 0..=n * n)?, input.int("K", 1..=1000)?);
        let mut taken = Board::new(n, n, false);
        let fireballs = input.list(m, |input| {
            let cell = input.cell_named(
                [
                    phrase!("fireball row", "파이어볼의 행"),
                    phrase!("fireball column", "파이어볼의 열"),
                ],
                n,
                n,
            )?;
            input.require_with(!taken[cell], || {
                text!("two fireballs start on {cell}", "{cell} 칸에 파이어볼이 두 개 있습니다")
            })?;
            taken[cell] = true;
            Ok(Fireball {
                cell,
                mass: input.int("m", 1..=1000)?,
                speed: input.int("s", 1..=1000)?,
                heading: Heading::ALL[input.int("d", 0..=7)? as usize],
            })
        })?;
        Ok(Case { n, k, fireballs })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.n, self.fireballs.len() as i64, self.k]);
        for &Fireball { cell, mass, speed, heading } in &self.fireballs {
            out.line([cell.row, cell.col, mass, speed, heading as i64]);
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let emptier = fewer(&self.fireballs).map(|fireballs| Case { fireballs, ..*self });
        // Collisions feed on each other, so few fireballs can go while the number of turns stays.
        let earlier = (1..self.k.min(5)).flat_map(|k| {
            fewer(&self.fireballs).map(move |fireballs| Case { k, fireballs, ..*self })
        });
        chain!(emptier, earlier, self.last_collisions()).collect()
    }
}

impl Case {
    /// One-turn cases made of the fireballs that meet in the last turn, a cell at a time.
    fn last_collisions(&self) -> Vec<Case> {
        let (board, run) = (Board::new(self.n, self.n, ()), &mut Run::faithful());
        let mut fireballs = self.fireballs.clone();
        for turn in 1..self.k {
            model::play_turn(&board, &mut fireballs, turn, run).expect("the true rules never halt");
        }
        let landing = |it: &Fireball| board.wrap(it.cell.go(it.heading, it.speed));
        fireballs.iter_mut().for_each(|fireball| fireball.mass = fireball.mass.min(1000));
        fireballs.sort_by_key(landing);
        let groups = fireballs.chunk_by(|a, b| landing(a) == landing(b));
        let cases = groups.filter(|group| group.len() >= 2).take(16);
        cases.map(|group| Case { n: self.n, k: 1, fireballs: group.to_vec() }).collect_vec()
    }
}
