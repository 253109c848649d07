//! 17144 Goodbye, Fine Dust!: <https://www.acmicpc.net/problem/17144>
//!
//! Instead of handing dust out, each cell collects its neighbours' shares, so no cell is written
//! twice and the compiler does eight cells at a time. The two loops of wind never change, so their
//! cells are listed once. O(T·R·C).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{side_by_side, wide_sum, Bordered, Dir, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(mut room: Room) -> i32 {
    let exits = count_exits(&room);
    let loops = [
        trace_upwind(&room, room.purifier, Dir::Up),
        trace_upwind(&room, room.purifier.step(Dir::Down), Dir::Down),
    ];
    let mut shares = room.dust.clone();
    for _ in 0..room.seconds {
        divide(room.dust.line(), shares.line_mut());
        spread(room.dust.line_mut(), &shares, exits.line());
        loops.iter().for_each(|upwind| blow(room.dust.cells_mut(), upwind));
    }
    wide_sum(room.dust.line())
}

/// At most 1,004. While that holds no share is above 200, and a cell is made of a remainder of at
/// most 4 and five shares, each its own or a neighbour's.
type Dust = i16;

struct Room {
    /// The border and the purifier always hold 0.
    dust: Bordered<Dust>,
    /// Its upper cell.
    purifier: Pos,
    seconds: i32,
}

impl Room {
    fn takes_dust(&self, pos: Pos) -> bool {
        self.dust.contains(pos) && pos != self.purifier && pos != self.purifier.step(Dir::Down)
    }
}

/// How many neighbours each cell hands a share to. Only the border and the purifier have none.
fn count_exits(room: &Room) -> Bordered<Dust> {
    let mut exits = Bordered::new(room.dust.rows(), room.dust.cols(), 1, 0);
    for pos in exits.positions().filter(|&pos| room.takes_dust(pos)) {
        exits[pos] = Dir::ALL.iter().filter(|&&dir| room.takes_dust(pos.step(dir))).count() as Dust;
    }
    exits
}

/// The offsets of one loop against the wind, from the cell that feeds `purifier` round to
/// `purifier` itself.
fn trace_upwind(room: &Room, purifier: Pos, outward: Dir) -> Vec<usize> {
    let (mut upwind, mut pos) = (Vec::new(), purifier);
    for dir in [outward, Dir::Right, outward.opposite(), Dir::Left] {
        // The way back in stops at the purifier's row; every other leg stops at a wall.
        while room.dust.contains(pos.step(dir))
            && (dir, pos.row) != (outward.opposite(), purifier.row)
        {
            pos = pos.step(dir);
            upwind.push(room.dust.offset(pos));
        }
    }
    upwind
}

/// Every share is fixed before any moves, because all cells spread at once.
fn divide(dust: &[Dust], shares: &mut [Dust]) {
    for (share, &amount) in shares.iter_mut().zip(dust) {
        *share = amount / 5;
    }
}

fn spread(dust: &mut [Dust], shares: &Bordered<Dust>, exits: &[Dust]) {
    let received = side_by_side(Dir::ALL.map(|dir| shares.shifted(dir.delta())));
    let cells = dust.iter_mut().zip(shares.line()).zip(exits);
    for (((dust, share), &exits), [a, b, c, d]) in cells.zip(received) {
        // The factor keeps the border and the purifier at 0, with no branch.
        *dust = (*dust - share * exits + a + b + c + d) * exits.min(1);
    }
}

/// Each cell takes the dust of the one upwind of it. The first cell's own dust is overwritten,
/// which destroys it, and the last to move takes the purifier's 0.
fn blow(dust: &mut [Dust], upwind: &[usize]) {
    for pair in upwind.windows(2) {
        dust[pair[0]] = dust[pair[1]];
    }
}

fn read(input: &mut Scanner) -> Result<Room, InputError> {
    let (rows, cols) = (input.int("R", 6..=50)?, input.int("C", 6..=50)?);
    let seconds = input.int("T", 1..=1000)?;

    let mut dust = Bordered::new(rows, cols, 1, 0);
    let mut top = None;
    for row in 0..rows {
        let first = input.int("first cell of a row", -1..=1000)?;
        let may_start = top.is_none() && row >= 2;
        let must_be_purifier = top == Some(row - 1) || (may_start && row == rows - 4);
        match first {
            -1 if may_start => top = Some(row),
            -1 if must_be_purifier => {}
            0..=1000 if !must_be_purifier => dust[Pos::new(row, 0)] = first as Dust,
            _ => {
                let expected = "-1 in exactly two consecutive rows from 3 to R - 2";
                return Err(input.reject("first cell of a row", expected, first));
            }
        }
        input.fill("dust", 0..=1000, &mut dust.row_mut(row)[1..])?;
    }
    let purifier = Pos::new(top.expect("row R - 3 insists on it"), 0);
    Ok(Room { dust, purifier, seconds })
}
