//! 3190 Snake: <https://www.acmicpc.net/problem/3190>
//!
//! The body needs no queue. Stamp each cell with the second in which the head entered it: the snake
//! is then the cells stamped no earlier than its tail, and moving the tail is adding 1 to a number.
//! O(N² + the answer).
//!
//! The file to paste into a judge is `submission.rs`.

use std::ops::Range;

use grid_core::{Bordered, Dir, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

/// At most 10,000: the path has up to 101 straight legs of up to 99 steps.
fn solve(Game { mut board, legs }: Game) -> i16 {
    let (mut head, mut tail_stamp) = (board.offset(START), 0);
    board[START] = tail_stamp;
    for Leg { heading, seconds } in legs {
        let (stride, cells) = (board.stride(heading), board.cells_mut());
        for second in seconds {
            head = (head as isize + stride) as usize;
            match cells[head] {
                stamp if stamp < tail_stamp => tail_stamp += 1,
                APPLE => {}
                // The wall or the body. The tail has not moved yet, so its cell is fatal too.
                _ => return second,
            }
            cells[head] = second;
        }
    }
    unreachable!("the last leg runs into the wall")
}

const START: Pos = Pos::new(0, 0);

// What a cell holds until the head stamps it. Only an empty one is below every stamp.
const EMPTY: i16 = -1;
const APPLE: i16 = i16::MAX - 1;
const WALL: i16 = i16::MAX;

struct Game {
    board: Bordered<i16>,
    legs: Vec<Leg>,
}

/// A straight part of the path.
struct Leg {
    heading: Dir,
    seconds: Range<i16>,
}

fn read(input: &mut Scanner) -> Result<Game, InputError> {
    let side = input.int("N", 2..=100)?;
    let mut board = Bordered::new(side, side, 1, WALL).with_inside(EMPTY);
    for _ in 0..input.int("K", 0..=100)? {
        let apple = input.pos("apple", side, side)?;
        if apple == START {
            return Err(input.error("an apple lies where the snake starts"));
        }
        if board[apple] == APPLE {
            return Err(input.error("two apples share a cell"));
        }
        board[apple] = APPLE;
    }
    Ok(Game { board, legs: read_legs(input)? })
}

fn read_legs(input: &mut Scanner) -> Result<Vec<Leg>, InputError> {
    let (mut legs, mut heading, mut latest) = (Vec::new(), Dir::Right, 0);
    for _ in 0..input.int("L", 1..=100)? {
        let second = input.int("X", 1..=10_000)? as i16;
        if second <= latest {
            return Err(input.reject("X", "a later second than the turn before", second.into()));
        }
        legs.push(Leg { heading, seconds: latest + 1..second + 1 });
        latest = second;
        heading = match input.letter("C", "LD")? {
            'L' => heading.turn_left(),
            _ => heading.turn_right(),
        };
    }
    legs.push(Leg { heading, seconds: latest + 1..i16::MAX });
    Ok(legs)
}
