//! 12100 2048 (Easy): <https://www.acmicpc.net/problem/12100>
//!
//! Search the moves that change the board, with two short cuts. A move at most doubles the largest
//! tile, so a board that cannot catch up with the best is dropped. And opposite moves make the same
//! tiles, only in other places, so the last move needs just two directions. O(4⁵·N²).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{Dir, Grid, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(board: Board) -> u16 {
    let mut best = 0;
    play(&board, 5, &mut best);
    best
}

/// A tile reaches at most 1,024 × 2⁵ = 32,768, which is one too many for an `i16`.
type Board = Grid<u16>;

const EMPTY: u16 = 0;

/// Raises `best` to the largest tile that up to `moves` more moves can make.
fn play(board: &Board, moves: u32, best: &mut u16) {
    let largest = board.cells().iter().fold(EMPTY, |largest, &tile| largest.max(tile));
    *best = largest.max(*best);
    let dirs: &[Dir] = if moves == 1 { &[Dir::Up, Dir::Left] } else { &Dir::ALL };
    for &dir in dirs {
        // With no move left this always holds, which ends the search.
        if largest << moves <= *best {
            return;
        }
        let after = pushed(board, dir);
        if after != *board {
            play(&after, moves - 1, best);
        }
    }
}

fn pushed(board: &Board, dir: Dir) -> Board {
    let side = board.rows();
    let mut after = Grid::new(side, side, EMPTY);
    for line in 0..side {
        let at_wall = match dir {
            Dir::Up => Pos::new(0, line),
            Dir::Right => Pos::new(line, side - 1),
            Dir::Down => Pos::new(side - 1, line),
            Dir::Left => Pos::new(line, 0),
        };
        push_line(board, &mut after, at_wall, dir.opposite());
    }
    after
}

/// Lays the tiles of one line back from the wall, so that the pair nearest to it merges first.
fn push_line(board: &Board, after: &mut Board, at_wall: Pos, away: Dir) {
    let (first, step) = (board.offset(at_wall) as isize, board.stride(away));
    let line = (0..board.rows() as isize).map(|nth| board.cells()[(first + nth * step) as usize]);
    let cells = after.cells_mut();
    let (mut last_laid, mut unmerged) = (first - step, EMPTY);
    for tile in line.filter(|&tile| tile != EMPTY) {
        if tile == unmerged {
            cells[last_laid as usize] = 2 * tile;
            unmerged = EMPTY;
        } else {
            last_laid += step;
            cells[last_laid as usize] = tile;
            unmerged = tile;
        }
    }
}

fn read(input: &mut Scanner) -> Result<Board, InputError> {
    let side = input.int("N", 1..=20)?;
    let mut board = Grid::new(side, side, EMPTY);
    for cell in board.cells_mut() {
        let tile = input.int("tile", 0..=1024)?;
        if tile == 1 || tile.count_ones() > 1 {
            return Err(input.reject("tile", "0, or a power of two from 2 to 1024", tile));
        }
        *cell = tile as u16;
    }
    if board.cells().iter().all(|&cell| cell == EMPTY) {
        return Err(input.reject("tiles", "at least one", 0));
    }
    Ok(board)
}
