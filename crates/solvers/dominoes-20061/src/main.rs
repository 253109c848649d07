//! 20061 Monominodomino 2: <https://www.acmicpc.net/problem/20061>
//!
//! Blue is green with rows and columns exchanged, so one well serves for both. Its six lines of
//! four cells are six hexadecimal digits of an integer: a block falls by a shift, and lands when it
//! would share a bit with the tiles. O(N).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{InputError, Pos, Scanner};

fn main() {
    grid_core::run_lines(|input| read(input).map(solve));
}

/// The score, and the tiles that are left.
fn solve(moves: Vec<Move>) -> [u32; 2] {
    let (mut green, mut blue) = (Well(0), Well(0));
    let mut score = 0;
    for Move { shape, pos } in moves {
        score += green.play(shape.in_green << pos.col);
        score += blue.play(shape.in_blue << pos.row);
    }
    [score, green.0.count_ones() + blue.0.count_ones()]
}

/// A hexadecimal digit for each line, the bottom one lowest, and in it a bit for each lane.
type Tiles = u32;

/// The bits in a line.
const LINE: u32 = 4;
const BOTTOM_LINE: Tiles = 0x00_000F;
const PALE_LINES: Tiles = 0xFF_0000;
const FIRST_LANE: Tiles = 0x11_1111;

// The blocks as they enter a well: in the first lane, and in the pale lines, which are empty then.
const SINGLE: Tiles = 0x01_0000;
const FLAT: Tiles = 0x03_0000;
const UPRIGHT: Tiles = 0x11_0000;

#[derive(Clone, Copy)]
struct Shape {
    rows: i32,
    cols: i32,
    in_green: Tiles,
    in_blue: Tiles,
}

const SHAPES: [Shape; 3] = [
    Shape { rows: 1, cols: 1, in_green: SINGLE, in_blue: SINGLE },
    Shape { rows: 1, cols: 2, in_green: FLAT, in_blue: UPRIGHT },
    Shape { rows: 2, cols: 1, in_green: UPRIGHT, in_blue: FLAT },
];

struct Move {
    shape: &'static Shape,
    pos: Pos,
}

struct Well(Tiles);

impl Well {
    /// The points that `block` earns.
    fn play(&mut self, block: Tiles) -> u32 {
        self.drop_in(block);
        let points = self.erase_full_lines();
        self.overflow();
        points
    }

    fn drop_in(&mut self, mut block: Tiles) {
        while block & BOTTOM_LINE == 0 && (block >> LINE) & self.0 == 0 {
            block >>= LINE;
        }
        self.0 |= block;
    }

    fn erase_full_lines(&mut self) -> u32 {
        let mut erased = 0;
        loop {
            let pairs = self.0 & (self.0 >> 1);
            let full = pairs & (pairs >> 2) & FIRST_LANE;
            if full == 0 {
                return erased;
            }
            let below = (1 << full.trailing_zeros()) - 1;
            self.0 = (self.0 & below) | ((self.0 >> LINE) & !below);
            erased += 1;
        }
    }

    fn overflow(&mut self) {
        while self.0 & PALE_LINES != 0 {
            self.0 >>= LINE;
        }
    }
}

fn read(input: &mut Scanner) -> Result<Vec<Move>, InputError> {
    let count = input.int("N", 1..=10_000)?;
    let mut moves = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let shape = &SHAPES[input.int("t", 1..=3)? as usize - 1];
        // The whole block must lie on the red board, which is 4 by 4.
        let pos = input.pos_from_zero("block", 5 - shape.rows, 5 - shape.cols)?;
        moves.push(Move { shape, pos });
    }
    Ok(moves)
}
