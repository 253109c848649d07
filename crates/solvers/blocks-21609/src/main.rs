//! 21609 Shark Middle School: <https://www.acmicpc.net/problem/21609>
//!
//! Let a block be the set of colours that it can pass for, which for a rainbow block is all five. A
//! group claims a block by taking its own colour out of the set, so a rainbow block can join one
//! group of each colour with nothing to undo. One pass in reading order then meets every group
//! once, at its anchor. O(M·N²) for each of at most N²/2 rounds.
//!
//! The file to paste into a judge is `submission.rs`.

use std::mem;

use grid_core::{set_bits, side_by_side, Bordered, Dir, Grid, InputError, Pos, Scanner};

/// A bit for each colour. Black has one that no group looks for.
type Cell = u8;

const EMPTY: Cell = 0;
const RAINBOW: Cell = 0b01_1111;
const BLACK: Cell = 0b10_0000;

/// Its border is black, which stops both groups and falling blocks.
type Board = Bordered<Cell>;

/// Offsets into the cells of a board.
type Group = Vec<usize>;

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(mut board: Board) -> usize {
    let empty = board.clone().with_inside(EMPTY);
    let mut score = 0;
    while let Some(group) = best_group(&board) {
        score += group.len() * group.len();
        let columns = remove(&mut board, &group);
        // In the other columns nothing has room to fall.
        set_bits(columns).for_each(|col| fall(&mut board, col as i32));
        board = turned_and_fallen(&board, empty.clone());
    }
    score
}

fn best_group(board: &Board) -> Option<Group> {
    let (cells, pitch) = (board.cells(), board.stride(Dir::Down) as usize);
    let (mut unclaimed, mut group) = (cells.to_vec(), Group::with_capacity(cells.len()));
    // The least that counts as a group: two blocks, neither a rainbow.
    let (mut best, mut best_rank) = (None, (2, 0));
    let first = board.offset(Pos::new(0, 0));
    for (along, _) in partnered(board).iter().enumerate().filter(|&(_, &cell)| cell != EMPTY) {
        let anchor = first + along;
        if unclaimed[anchor] == EMPTY {
            continue;
        }
        claim(&mut unclaimed, pitch, anchor, &mut group);
        if group.len() >= best_rank.0 {
            let rank = (group.len(), group.iter().filter(|&&at| cells[at] == RAINBOW).count());
            // A tie goes to the later anchor.
            if rank >= best_rank {
                (best, best_rank) = (Some(group.clone()), rank);
            }
        }
    }
    best
}

/// The board's line with only those plain blocks that have a match beside them. This loop has no
/// branch, so it rules out sixteen lone blocks at a time.
fn partnered(board: &Board) -> Vec<Cell> {
    let around = side_by_side(Dir::ALL.map(|dir| board.shifted(dir.delta())));
    let plain = board.line().iter().map(|&cell| if cell < RAINBOW { cell } else { EMPTY });
    plain.zip(around).map(|(cell, [a, b, c, d])| cell & (a | b | c | d)).collect()
}

/// Floods from `anchor` into `group`, taking the anchor's colour out of every block on the way.
fn claim(unclaimed: &mut [Cell], pitch: usize, anchor: usize, group: &mut Group) {
    let colour = mem::replace(&mut unclaimed[anchor], EMPTY);
    group.clear();
    group.push(anchor);
    let mut searched = 0;
    while let Some(&from) = group.get(searched) {
        for &to in &[from - pitch, from - 1, from + 1, from + pitch] {
            if unclaimed[to] & colour != 0 {
                unclaimed[to] &= !colour;
                group.push(to);
            }
        }
        searched += 1;
    }
}

/// Returns a bit for each column that lost a block.
fn remove(board: &mut Board, group: &[usize]) -> u64 {
    let (first, pitch) = (board.offset(Pos::new(0, 0)), board.stride(Dir::Down) as usize);
    group.iter().for_each(|&at| board.cells_mut()[at] = EMPTY);
    group.iter().fold(0, |columns, at| columns | 1 << ((at - first) % pitch))
}

fn fall(board: &mut Board, col: i32) {
    let (rows, pitch) = (board.rows(), board.stride(Dir::Down) as usize);
    // The cell in hand, and the block that one from there would come to rest on.
    let mut at = board.offset(Pos::new(rows, col));
    let mut floor = at;
    let cells = board.cells_mut();
    for _ in 0..rows {
        at -= pitch;
        match cells[at] {
            EMPTY => {}
            BLACK => floor = at,
            _ => {
                floor -= pitch;
                cells.swap(at, floor);
            }
        }
    }
}

/// Turning left stands each row on its left end, so its blocks can be piled up as they are copied
/// onto the `empty` board.
fn turned_and_fallen(board: &Board, empty: Board) -> Board {
    let (side, pitch) = (board.rows(), board.stride(Dir::Down) as usize);
    let mut turned = empty;
    for row in 0..side {
        let mut at = turned.offset(Pos::new(side, row));
        let mut floor = at;
        let cells = turned.cells_mut();
        for &cell in board.row(row) {
            at -= pitch;
            if cell != EMPTY {
                floor = if cell == BLACK { at } else { floor - pitch };
                cells[floor] = cell;
            }
        }
    }
    turned
}

fn read(input: &mut Scanner) -> Result<Board, InputError> {
    let side = input.int("N", 1..=20)?;
    let colours = input.int("M", 1..=5)?;
    let codes: Grid<i16> = input.grid("block", side, side, -1..=colours as i16)?;
    let mut board = Board::new(side, side, 1, BLACK);
    for pos in codes.positions() {
        board[pos] = match codes[pos] {
            -1 => BLACK,
            0 => RAINBOW,
            colour => 1 << (colour - 1),
        };
    }
    Ok(board)
}
