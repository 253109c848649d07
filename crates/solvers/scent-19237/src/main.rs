//! 19237 Adult Shark: <https://www.acmicpc.net/problem/19237>
//!
//! Stamp a scent with the last second that it lasts, and it never has to be aged or wiped: a second
//! touches only the cells beside the sharks. The stamp also shows that a cell was taken in this very
//! second, which settles every fight. O(N² + M) to start, then O(M) for each of 1,000 seconds.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Bordered, Dir, Grid, InputError, Pos, Scanner};

const LAST_SECOND: u16 = 1000;

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Sea { mut scents, mut sharks, lifetime }: Sea) -> i32 {
    let strides = Dir::ALL.map(|dir| scents.stride(dir) as usize);
    for second in 1..=LAST_SECOND {
        // Nobody marks a cell until everybody has chosen one.
        for shark in &mut sharks {
            shark.swim(scents.cells(), &strides, second);
        }
        evict_and_mark(&mut sharks, scents.cells_mut(), second + lifetime);
        if sharks.len() == 1 {
            return i32::from(second);
        }
    }
    -1
}

struct Sea {
    scents: Bordered<Scent>,
    /// In order of number.
    sharks: Vec<Shark>,
    lifetime: u16,
}

#[derive(Clone, Copy)]
struct Scent {
    owner: u16,
    lasts_until: u16,
}

impl Scent {
    const NONE: Scent = Scent { owner: 0, lasts_until: 0 };
    /// Nobody's, and it never fades, so no shark leaves the board.
    const BORDER: Scent = Scent { owner: 0, lasts_until: u16::MAX };
}

struct Shark {
    number: u16,
    /// An offset into the cells of `Sea::scents`.
    cell: usize,
    facing: Dir,
    /// For each way that it may face, the directions from best to worst.
    preferences: [[Dir; 4]; 4],
}

impl Shark {
    fn swim(&mut self, scents: &[Scent], strides: &[usize; 4], second: u16) {
        let ahead = |dir: Dir| self.cell.wrapping_add(strides[dir as usize]);
        let choices = &self.preferences[self.facing as usize];
        let clean = choices.iter().find(|&&dir| scents[ahead(dir)].lasts_until < second);
        let own = || choices.iter().find(|&&dir| scents[ahead(dir)].owner == self.number);
        let dir = *clean.or_else(own).expect("the cell that it came from is clean or its own");
        (self.cell, self.facing) = (ahead(dir), dir);
    }
}

/// The lowest number marks a cell first, so whoever finds this second's scent there has lost.
fn evict_and_mark(sharks: &mut Vec<Shark>, scents: &mut [Scent], lasts_until: u16) {
    sharks.retain(|shark| {
        let stays = scents[shark.cell].lasts_until != lasts_until;
        if stays {
            scents[shark.cell] = Scent { owner: shark.number, lasts_until };
        }
        stays
    });
}

fn read(input: &mut Scanner) -> Result<Sea, InputError> {
    let side = input.int("N", 2..=20)?;
    let count = input.int("M", 2..=side * side)?;
    let lifetime = input.int("k", 1..=1000)? as u16;

    let mut scents = Bordered::new(side, side, 1, Scent::BORDER).with_inside(Scent::NONE);
    let mut sharks = Vec::new();
    for (number, start) in (1..).zip(read_starts(input, side, count)?) {
        scents[start] = Scent { owner: number, lasts_until: lifetime };
        let facing = read_dir(input)?;
        sharks.push(Shark {
            number,
            cell: scents.offset(start),
            facing,
            preferences: [Dir::ALL; 4],
        });
    }
    for shark in &mut sharks {
        for facing in Dir::UP_DOWN_LEFT_RIGHT {
            shark.preferences[facing as usize] = read_preferences(input)?;
        }
    }
    Ok(Sea { scents, sharks, lifetime })
}

/// Where each shark starts, in order of number.
fn read_starts(input: &mut Scanner, side: i32, count: i32) -> Result<Vec<Pos>, InputError> {
    let mut board = Grid::new(side, side, 0);
    let mut starts = vec![None; count as usize];
    for pos in board.positions() {
        let number = input.int("cell", 0..=count)?;
        if number > 0 && starts[number as usize - 1].replace(pos).is_some() {
            return Err(input.error(format!("shark {number} is on the board twice")));
        }
        board[pos] = number;
    }
    let checked = (1..).zip(starts).map(|(number, start)| match start {
        Some(pos) if board.neighbours(pos).any(|beside| board[beside] == 0) => Ok(pos),
        Some(_) => Err(input.error(format!("shark {number} has no empty cell beside it"))),
        None => Err(input.error(format!("shark {number} is not on the board"))),
    });
    checked.collect()
}

fn read_preferences(input: &mut Scanner) -> Result<[Dir; 4], InputError> {
    let mut list = Dir::ALL;
    for rank in 0..list.len() {
        list[rank] = read_dir(input)?;
        if list[..rank].contains(&list[rank]) {
            return Err(input.error("a list of preferences has the same direction twice"));
        }
    }
    Ok(list)
}

fn read_dir(input: &mut Scanner) -> Result<Dir, InputError> {
    input.choice("direction", 1, &Dir::UP_DOWN_LEFT_RIGHT)
}
