//! The boards that a right program could print, frame by frame.

use itertools::{Itertools, iproduct};
use lab_kit::{Board, Excuse, Recording, View};

use super::boards::{Printed, Size};

/// All of a view's boards are held at once, and this many cells take 120 MB.
const MOST_CELLS: usize = 10_000_000;

/// The run has more cells, over all its frames, than can be compared.
#[derive(Debug)]
pub struct TooLarge;

/// Every frame of a run in one of its scene's views.
pub struct Timeline {
    pub size: Size,
    pub moments: Vec<Moment>,
}

pub struct Moment {
    /// Its place in the recording.
    pub frame: usize,
    pub round: i64,
    pub phase: &'static str,
    cols: usize,
    cells: Vec<Expected>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Blank,
    Number(i32),
    /// A piece stands on this number, and programs mark it as they like: -1, 9 or not at all.
    Covered(i32),
    /// A piece has been here, so anything will do; but programs that do not clear the cell show
    /// `uncleared`.
    Excused {
        number: i32,
        uncleared: i32,
    },
}

/// Whether an excused cell may hold anything. When a board could be any frame's, it may not, or a
/// late frame with every cell excused would match them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    Lenient,
    Strict,
}

impl Expected {
    pub fn number(self) -> Option<i32> {
        match self {
            Expected::Blank => None,
            Expected::Number(number)
            | Expected::Covered(number)
            | Expected::Excused { number, .. } => Some(number),
        }
    }

    pub fn accepts(self, printed: f64, rigour: Rigour) -> bool {
        let is = |number: i32| printed == f64::from(number) || (number == 0 && printed.is_nan());
        match self {
            Expected::Blank => is(0) || is(-1),
            Expected::Number(number) => is(number),
            Expected::Covered(_) => true,
            Expected::Excused { number, uncleared } => {
                rigour == Rigour::Lenient || is(number) || is(uncleared)
            }
        }
    }

    /// 0 for a match, then from 1 for a slight difference to 2 for a complete one.
    fn distance(self, printed: f64) -> f64 {
        if self.accepts(printed, Rigour::Strict) {
            return 0.0;
        }
        let number = f64::from(self.number().unwrap_or(0));
        // `min` also turns the NaN of a blank into 1.
        1.0 + ((number - printed).abs() / number.abs().max(printed.abs())).min(1.0)
    }
}

impl Timeline {
    pub fn of(recording: &Recording, view: View) -> Result<Timeline, TooLarge> {
        let (scene, mut cursor) = (recording.scene(), recording.cursor());
        let frames = recording.frames().len();
        if frames * (scene.rows * scene.cols) as usize > MOST_CELLS {
            return Err(TooLarge);
        }
        // For each cell that a piece has passed, the number that it lost when the piece arrived.
        let mut passed = Board::new(scene.rows, scene.cols, None);
        let mut seen = Vec::new();
        for index in 0..frames {
            cursor.seek(index);
            let frame = cursor.frame();
            let cells = |excuse| {
                let marks = frame.marks.iter().chain(&scene.fixed);
                marks.filter(move |it| it.piece.excuse == excuse).map(|it| it.cell())
            };
            for cell in cells(Excuse::FromThenOn) {
                if passed.get(cell) == Some(&None) {
                    let lost = frame.changes().find(|it| it.cell == cell).and_then(|it| it.before);
                    passed[cell] = Some(lost.unwrap_or(0));
                }
            }
            let Some(board) = view(cursor.board()).filter(|_| frame.is_board_step) else {
                continue;
            };
            let is_whole = (board.rows(), board.cols()) == (scene.rows, scene.cols);
            let expected = Board::from_fn(board.rows(), board.cols(), |cell| {
                let number = board[cell].unwrap_or(0);
                match is_whole.then(|| passed[cell]) {
                    Some(Some(lost)) => Expected::Excused { number, uncleared: number + lost },
                    Some(None) if cells(Excuse::WhileHere).contains(&cell) => {
                        Expected::Covered(number)
                    }
                    _ => board[cell].map_or(Expected::Blank, Expected::Number),
                }
            });
            seen.push((index, expected));
        }

        let largest = |side: fn(&Board<Expected>) -> i64| {
            seen.iter().map(|(_, board)| side(board)).max().unwrap_or(0).max(1)
        };
        let (rows, cols) = (largest(Board::rows), largest(Board::cols));
        let moment = |(index, board): (usize, Board<Expected>)| {
            let full = Board::from_fn(rows, cols, |cell| {
                board.get(cell).copied().unwrap_or(Expected::Blank)
            });
            let frame = recording.frame(index);
            Moment {
                frame: index,
                round: frame.round,
                phase: frame.phase,
                cols: cols as usize,
                cells: full.values().into(),
            }
        };
        let may_be_short = rows == 1 && seen.iter().any(|(_, board)| board.cols() < cols);
        Ok(Timeline {
            size: Size { rows: rows as usize, cols: cols as usize, may_be_short },
            moments: seen.into_iter().map(moment).collect(),
        })
    }
}

impl Moment {
    /// Each cell as (row, column, expected, printed), counted from 0.
    pub fn beside(&self, board: Printed) -> impl Iterator<Item = (usize, usize, Expected, f64)> {
        let places = iproduct!(0..self.cells.len() / self.cols, 0..self.cols);
        places
            .zip(&self.cells)
            .map(move |((row, col), &expected)| (row, col, expected, board.cell(row, col)))
    }

    pub fn matches(&self, board: Printed, rigour: Rigour) -> bool {
        self.beside(board).all(|(_, _, expected, printed)| expected.accepts(printed, rigour))
    }

    /// The sum of its numbers and the sum of the printed ones, leaving out excused cells.
    pub fn totals(&self, board: Printed) -> [f64; 2] {
        let counted = self
            .beside(board)
            .filter(|(_, _, it, _)| matches!(it, Expected::Blank | Expected::Number(_)));
        counted.fold([0.0; 2], |[ours, theirs], (_, _, expected, printed)| {
            [ours + f64::from(expected.number().unwrap_or(0)), theirs + printed.max(0.0)]
        })
    }

    pub fn has_the_board_of(&self, other: &Moment) -> bool {
        self.cells == other.cells
    }

    pub fn distance(&self, board: Printed) -> f64 {
        self.beside(board).map(|(_, _, expected, printed)| expected.distance(printed)).sum()
    }

    /// Whether `board` has so little of what this holds that it is probably something else, such as
    /// a table of visited cells.
    pub fn is_unrelated_to(&self, board: Printed) -> bool {
        let held =
            self.beside(board).filter(|(_, _, expected, _)| expected.number().unwrap_or(0) != 0);
        held.map(|(_, _, expected, printed)| expected.distance(printed) - 1.3).sum::<f64>() >= 0.0
    }
}
