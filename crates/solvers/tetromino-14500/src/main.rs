//! 14500 Tetromino: <https://www.acmicpc.net/problem/14500>
//!
//! Take one form at a time and score it everywhere at once: that is the sum of four shifted copies
//! of the board, a loop with no branch, which gets vectorised. The 19 forms are made by turning and
//! mirroring the five shapes, so none can be mistyped. O(19·N·M).
//!
//! The file to paste into a judge is `submission.rs`.

use grid_core::{side_by_side, Bordered, InputError, Pos, Scanner};

fn main() {
    grid_core::run(|input| read(input).map(solve));
}

fn solve(board: Bordered<i16>) -> i16 {
    forms().into_iter().map(|form| best_score(&board, form)).fold(0, i16::max)
}

/// Four cells in reading order, as offsets from the first.
type Form = [Pos; 4];

/// How far a cell of a form can be from its first.
const REACH: i32 = 3;

const SHAPES: [[(i32, i32); 4]; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)], // I
    [(0, 0), (0, 1), (1, 0), (1, 1)], // O
    [(0, 0), (1, 0), (2, 0), (2, 1)], // L
    [(0, 0), (1, 0), (1, 1), (2, 1)], // S
    [(0, 0), (0, 1), (0, 2), (1, 1)], // T
];

/// Every way that a shape can lie, once each.
fn forms() -> Vec<Form> {
    let mut forms = Vec::new();
    for shape in SHAPES {
        for mirror in [1, -1] {
            let mut cells = shape.map(|(row, col)| Pos::new(row, col * mirror));
            for _ in 0..4 {
                cells = cells.map(|pos| Pos::new(pos.col, -pos.row));
                cells.sort();
                let form = cells.map(|pos| pos - cells[0]);
                if !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
    }
    forms
}

/// At most 4 × 1,000. The form may hang over the border of zeros, but never wins there: what stays
/// on the board is in one piece, so it can be completed to a placement that scores more.
fn best_score(board: &Bordered<i16>, form: Form) -> i16 {
    let covered = side_by_side(form.map(|offset| board.shifted(offset)));
    covered.map(|[a, b, c, d]| a + b + c + d).fold(0, i16::max)
}

fn read(input: &mut Scanner) -> Result<Bordered<i16>, InputError> {
    let rows = input.int("N", 4..=500)?;
    let cols = input.int("M", 4..=500)?;
    let mut board = Bordered::new(rows, cols, REACH, 0);
    input.fill_inside("number on the board", 1..=1000, &mut board)?;
    Ok(board)
}
