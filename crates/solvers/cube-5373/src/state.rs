//! The case, the state that the rules change, and the names that it is followed by.

use std::ops::{Index, IndexMut};

use lab_kit::{phrase, Board, Cell, State};

pub(crate) struct Case {
    /// The turns of each test case.
    pub tests: Vec<Vec<Turn>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub face: Face,
    pub clockwise: bool,
}

impl Turn {
    /// Two for each of [`Face::ALL`], in its order.
    pub const WORDS: [&'static str; 12] =
        ["U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-"];

    pub fn all() -> impl Iterator<Item = Turn> {
        let both_ways = |face| [true, false].map(|clockwise| Turn { face, clockwise });
        Face::ALL.into_iter().flat_map(both_ways)
    }

    pub fn word(self) -> &'static str {
        Turn::WORDS[2 * self.face as usize + usize::from(!self.clockwise)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    Up,
    Down,
    Front,
    Back,
    Left,
    Right,
}

impl Face {
    pub const ALL: [Face; 6] =
        [Face::Up, Face::Down, Face::Front, Face::Back, Face::Left, Face::Right];
}

/// The colour that each of [`Face::ALL`] starts with.
pub(crate) const COLOURS: &str = "wyrogb";

/// A face, and a place on it from 1 to 9 in reading order. Each face is seen from outside, as it
/// lies in this net:
///
/// ```text
///   U
/// L F R B
///   D
/// ```
pub(crate) type Sticker = (Face, usize);

/// Three stickers of one face in a line.
pub(crate) type Strip = (Face, [usize; 3]);

#[derive(Clone, Copy)]
pub(crate) struct Cube([[char; 9]; 6]);

impl Cube {
    pub fn solved() -> Cube {
        Cube(Face::ALL.map(|face| [char::from(COLOURS.as_bytes()[face as usize]); 9]))
    }

    pub fn face(&self, face: Face) -> Board<char> {
        Board::from_fn(3, 3, |Cell { row, col }| self[(face, (3 * (row - 1) + col) as usize)])
    }
}

impl Index<Sticker> for Cube {
    type Output = char;

    fn index(&self, (face, place): Sticker) -> &char {
        &self.0[face as usize][place - 1]
    }
}

impl IndexMut<Sticker> for Cube {
    fn index_mut(&mut self, (face, place): Sticker) -> &mut char {
        &mut self.0[face as usize][place - 1]
    }
}

pub(crate) fn name(state: &mut State, cube: &Cube) {
    for (name, face) in ["up", "down", "front", "back", "left", "right"].into_iter().zip(Face::ALL)
    {
        state.board(name, &cube.face(face));
    }
    state.translate([
        phrase!("up", "윗면"),
        phrase!("down", "아랫면"),
        phrase!("front", "앞면"),
        phrase!("back", "뒷면"),
        phrase!("left", "왼쪽 면"),
        phrase!("right", "오른쪽 면"),
    ]);
}
