//! 5373 Cubing: <https://www.acmicpc.net/problem/5373>
//!
//! Treat a sticker as a point in space, and all twelve turns are one formula, with no strips of
//! stickers to mistype. Only the top is printed, so follow its stickers backwards through the
//! turns: the face that each lands on is its colour. O(n) for each test case.
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{InputError, Scanner};

fn main() {
    grid_core::run_lines(|input| read(input).map(solve));
}

fn solve(cases: Vec<Vec<Turn>>) -> Vec<String> {
    let undo: Vec<Table> = (0..TURNS.len()).map(undoing).collect();
    let mut lines = Vec::new();
    for turns in cases {
        let mut stickers = [-1, 0, 1].map(|front| [-1, 0, 1].map(|right| pack([right, 2, front])));
        for &turn in turns.iter().rev() {
            let came_from = &undo[usize::from(turn)];
            stickers = stickers.map(|row| row.map(|sticker| came_from[usize::from(sticker)]));
        }
        for row in stickers {
            lines.push(row.iter().map(|&sticker| first_colour(unpack(sticker))).collect());
        }
    }
    lines
}

/// How far right, up and to the front of the cube's centre. The small cubes are at -1, 0 and 1,
/// and a sticker is one step further out than the small cube that carries it.
type Point = [i32; 3];

/// For each packed point, another. Any byte is an index, so a look-up needs no bounds check.
type Table = [u8; 256];

/// A place in `TURNS`.
type Turn = u8;

/// Two for each of the `FACES`, in their order.
const TURNS: [&str; 12] = ["U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"];

/// The way that each face looks, and its colour on the solved cube.
const FACES: [(Point, char); 6] = [
    ([0, 1, 0], 'w'),
    ([0, -1, 0], 'y'),
    ([0, 0, 1], 'r'),
    ([0, 0, -1], 'o'),
    ([-1, 0, 0], 'g'),
    ([1, 0, 0], 'b'),
];

/// For each point, where the sticker that `TURNS[turn]` brings to it was before.
fn undoing(turn: usize) -> Table {
    let (outward, _) = FACES[turn / 2];
    // A cross product turns anticlockwise as seen from outside, which undoes a `+`.
    let sense = if TURNS[turn].ends_with('+') { 1 } else { -1 };
    let mut came_from = [0; 256];
    for packed in 0..=pack([2, 2, 2]) {
        let mut point = unpack(packed);
        let height = dot(outward, point);
        if height > 0 {
            let across = cross(outward, point);
            point = [0, 1, 2].map(|axis| height * outward[axis] + sense * across[axis]);
        }
        came_from[usize::from(packed)] = pack(point);
    }
    came_from
}

/// The colour of `sticker` on the solved cube.
fn first_colour(sticker: Point) -> char {
    let face = FACES.iter().find(|&&(outward, _)| dot(outward, sticker) == 2);
    face.expect("a turn keeps stickers on the surface").1
}

fn dot(a: Point, b: Point) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// Three coordinates from -2 to 2, as three digits in base 5.
fn pack(point: Point) -> u8 {
    point.iter().fold(0, |packed, &coordinate| 5 * packed + (coordinate + 2) as u8)
}

fn unpack(packed: u8) -> Point {
    [packed / 25, packed / 5 % 5, packed % 5].map(|digit| i32::from(digit) - 2)
}

fn read(input: &mut Scanner) -> Result<Vec<Vec<Turn>>, InputError> {
    let mut cases = Vec::new();
    for _ in 0..input.int("T", 1..=100)? {
        let mut turns = vec![0; input.int("n", 1..=1000)? as usize];
        for turn in &mut turns {
            *turn = input.word("turn", &TURNS)? as Turn;
        }
        cases.push(turns);
    }
    Ok(cases)
}
