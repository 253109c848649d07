//! How a case is read, written and cut down.

use itertools::{chain, Itertools};
use lab_kit::{fewer, phrase, Cell, Invalid, Reader, Writer};

use crate::state::{Case, Turn, START};

impl lab_kit::Case for Case {
    fn read(input: &mut Reader) -> Result<Case, Invalid> {
        let side = input.int("N", 2..=100)?;
        Ok(Case { side, apples: read_apples(input, side)?, turns: read_turns(input)? })
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.side]);
        out.line([self.apples.len() as i64]);
        self.apples.iter().for_each(|apple| out.line([apple.row, apple.col]));
        out.line([self.turns.len() as i64]);
        for turn in &self.turns {
            out.words([turn.second.to_string(), turn.letter.to_string()]);
        }
    }

    fn cuts(&self) -> Vec<Case> {
        let hungrier = fewer(&self.apples).map(|apples| Case { apples, ..self.clone() });
        let routes = chain(fewer(&self.turns), without_legs(&self.turns));
        chain(routes.map(|turns| Case { turns, ..self.clone() }), hungrier).collect()
    }
}

fn read_apples(input: &mut Reader, side: i64) -> Result<Vec<Cell>, Invalid> {
    let names = [phrase!("apple's row", "사과의 행"), phrase!("apple's column", "사과의 열")];
    let mut apples = Vec::new();
    for _ in 0..input.int("K", 0..=100)? {
        let apple = input.cell_named(names, side, side)?;
        input.require(
            apple != START,
            phrase!("no apple may lie on (1, 1)", "(1, 1) 칸에는 사과가 있을 수 없습니다"),
        )?;
        input.require(
            !apples.contains(&apple),
            phrase!("apples must lie on different cells", "사과의 위치는 모두 달라야 합니다"),
        )?;
        apples.push(apple);
    }
    Ok(apples)
}

fn read_turns(input: &mut Reader) -> Result<Vec<Turn>, Invalid> {
    let (count, mut latest) = (input.int("L", 1..=100)?, 0);
    input.list(count, |input| {
        let second = input.int("X", 1..=10_000)?;
        input.require(
            second > latest,
            phrase!("each X must be greater than the one before", "X는 앞의 X보다 커야 합니다"),
        )?;
        latest = second;
        Ok(Turn { second, letter: input.letter(phrase!("C", "C"), "LD")? })
    })
}

/// Leaves out turns together with the time that led up to them, so that the rest of the route keeps
/// its shape. That is how a whole lap goes.
fn without_legs(turns: &[Turn]) -> Vec<Vec<Turn>> {
    let starts = chain([0], turns.iter().map(|turn| turn.second));
    let legs = starts.zip(turns).map(|(start, turn)| (turn.second - start, turn.letter));
    let joined = |legs: Vec<(i64, char)>| {
        let turns = legs.into_iter().scan(0, |second, (length, letter)| {
            *second += length;
            Some(Turn { second: *second, letter })
        });
        turns.collect()
    };
    fewer(&legs.collect_vec()).map(joined).collect()
}
