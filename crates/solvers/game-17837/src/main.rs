//! 17837 New Game 2: <https://www.acmicpc.net/problem/17837>
//!
//! The game ends as soon as four pieces meet, so a stack is an array of three, and a move handles
//! at most three pieces. A blue border round the board makes the edge an ordinary blue cell.
//! O(1000·K).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Bordered, Dir, InputError, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(Game { mut board, mut pieces }: Game) -> i32 {
    let cells = board.cells_mut();
    for turn in 1..=1000 {
        for number in 0..pieces.len() {
            if let Some(target) = aim(&mut pieces[number], cells) {
                let piece = pieces[number];
                if cells[target].height + group_size(piece, cells) > TALLEST {
                    return turn;
                }
                carry(piece, target, cells, &mut pieces);
            }
        }
    }
    -1
}

/// No stack is taller than this while the game goes on.
const TALLEST: usize = 3;

struct Game {
    /// Its border is blue.
    board: Bordered<Cell>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    White,
    Red,
    Blue,
}

#[derive(Clone, Copy)]
struct Cell {
    colour: Colour,
    height: usize,
    /// The first `height` entries are the pieces here, from the bottom. There are at most ten.
    stack: [u8; TALLEST],
}

#[derive(Clone, Copy)]
struct Piece {
    /// The offset of its cell.
    at: usize,
    /// How many pieces are beneath it.
    level: usize,
    /// What a step adds to `at`.
    stride: isize,
}

/// The cell that `piece` moves to, if any. A piece that turns round stays turned even if it then
/// cannot move.
fn aim(piece: &mut Piece, cells: &[Cell]) -> Option<usize> {
    for stride in [piece.stride, -piece.stride] {
        piece.stride = stride;
        let target = (piece.at as isize + stride) as usize;
        if cells[target].colour != Colour::Blue {
            return Some(target);
        }
    }
    None
}

/// A piece's group is itself and everything above it.
fn group_size(piece: Piece, cells: &[Cell]) -> usize {
    cells[piece.at].height - piece.level
}

/// Puts the group of `piece` on top of `target`, which must have room for it.
fn carry(piece: Piece, target: usize, cells: &mut [Cell], pieces: &mut [Piece]) {
    let Cell { height, stack, .. } = cells[piece.at];
    cells[piece.at].height = piece.level;

    let cell = &mut cells[target];
    let is_red = cell.colour == Colour::Red;
    let land = |&number: &u8| {
        let carried = &mut pieces[usize::from(number)];
        (carried.at, carried.level) = (target, cell.height);
        cell.stack[cell.height] = number;
        cell.height += 1;
    };
    let group = stack[piece.level..height].iter();
    if is_red {
        group.rev().for_each(land);
    } else {
        group.for_each(land);
    }
}

fn read(input: &mut Scanner) -> Result<Game, InputError> {
    let (side, count) = (input.int("N", 4..=12)?, input.int("K", 4..=10)?);

    let border = Cell { colour: Colour::Blue, height: 0, stack: [0; TALLEST] };
    let mut board = Bordered::new(side, side, 1, border);
    for row in 0..side {
        for cell in board.row_mut(row) {
            cell.colour = input.choice("colour", 0, &[Colour::White, Colour::Red, Colour::Blue])?;
        }
    }

    let mut pieces = Vec::new();
    for number in 0..count as u8 {
        let pos = input.pos("piece", side, side)?;
        if board[pos].height > 0 {
            return Err(input.reject("piece column", "a cell with no other piece", pos.col + 1));
        }
        (board[pos].height, board[pos].stack[0]) = (1, number);
        let dir = input.choice("direction", 1, &Dir::RIGHT_LEFT_UP_DOWN)?;
        pieces.push(Piece { at: board.offset(pos), level: 0, stride: board.stride(dir) });
    }
    Ok(Game { board, pieces })
}
