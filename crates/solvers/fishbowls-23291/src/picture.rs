//! What a replay shows: the scene, and each phase's marks and caption.
//!
//! The floor is the board's last row. Bowls that are not lifted stay in their columns, so a pile
//! always ends at the right edge.

use lab_kit::{count, Blanks, Board, Cell, Look, Piece, Scene, Sketch, Snapshot, View};

use crate::state::{self, Pile};

static FED: Piece = Piece::new("just fed", '+', Look::Outline);
static LIFTED: Piece = Piece::new("just lifted", '^', Look::Outline);

/// Most programs print the row of bowls. Others print the folded pile, or an array large enough for
/// any pile: as it stands, with the floor first, or one column to a line.
const PRINTS: [View; 7] = [
    |board| cropped(board).filter(|pile| pile.rows() == 1),
    folded,
    |board| folded(board).map(floor_first),
    |board| folded(board).map(by_columns),
    cropped,
    |board| cropped(board).map(floor_first),
    |board| cropped(board).map(by_columns),
];

pub(crate) fn scene(bowls: usize) -> Scene {
    let mut scene = Scene::new(floor(bowls), bowls as i64, "fish");
    scene.blanks = Blanks::Absent;
    scene.views.splice(..0, PRINTS);
    scene
}

/// The height of the taller pile. A rolled block of height h has at least h × (h - 1) bowls.
fn floor(bowls: usize) -> i64 {
    (4..).find(|height| (height + 1) * height > bowls as i64).expect("heights never run out")
}

/// The board without its empty rows and columns.
fn cropped(board: &Snapshot) -> Option<Snapshot> {
    // The first bowl in reading order is the top of the leftmost column.
    let corner = board.cells().find(|&cell| board[cell].is_some())?;
    let (above, left) = (corner.row - 1, corner.col - 1);
    let shifted = |cell: Cell| board[Cell::new(cell.row + above, cell.col + left)];
    Some(Board::from_fn(board.rows() - above, board.cols() - left, shifted))
}

fn folded(board: &Snapshot) -> Option<Snapshot> {
    cropped(board).filter(|pile| pile.rows() == 4 && 4 * pile.cols() == board.cols())
}

fn floor_first(pile: Snapshot) -> Snapshot {
    let flipped = |cell: Cell| pile[Cell::new(pile.rows() + 1 - cell.row, cell.col)];
    Board::from_fn(pile.rows(), pile.cols(), flipped)
}

fn by_columns(pile: Snapshot) -> Snapshot {
    let turned = |cell: Cell| pile[Cell::new(pile.rows() + 1 - cell.col, cell.row)];
    Board::from_fn(pile.cols(), pile.rows(), turned)
}

pub(crate) fn start(frame: &mut Sketch, row: &[i64], k: i64) -> String {
    draw(frame, &state::on_the_floor(row));
    format!("{} bowls; {}", row.len(), verdict(row, k))
}

pub(crate) fn feed(frame: &mut Sketch, row: &[i64], fed: &[usize], fewest: i64) -> String {
    draw(frame, &state::on_the_floor(row));
    fed.iter().for_each(|&bowl| frame.mark(FED.at(Cell::new(floor(row.len()), bowl as i64 + 1))));
    format!("{} from {fewest} fish to {}", count(fed.len(), "bowl goes", "bowls go"), fewest + 1)
}

/// The block was `width` by `height` before it turned.
pub(crate) fn roll(frame: &mut Sketch, pile: &Pile, width: usize, height: usize) -> String {
    draw_lifted(frame, pile, 1);
    match width * height {
        1 => "the first bowl goes on top of the second".into(),
        _ => format!("a block {width} wide and {height} high turns onto the next {height} bowls"),
    }
}

pub(crate) fn fold(frame: &mut Sketch, pile: &Pile) -> String {
    let level = pile[0].len() / 2;
    draw_lifted(frame, pile, level);
    format!("the left {} bowls turn over onto the right half", level * pile.len())
}

pub(crate) fn balance(frame: &mut Sketch, pile: &Pile, moved: i64) -> String {
    draw(frame, pile);
    format!("{} from fuller bowls to emptier ones", count(moved, "fish moves", "fish move"))
}

pub(crate) fn flatten(frame: &mut Sketch, row: &[i64], columns: usize) -> String {
    draw(frame, &state::on_the_floor(row));
    format!("{} laid out in one row", count(columns, "column is", "columns are"))
}

pub(crate) fn check(frame: &mut Sketch, row: &[i64], k: i64) -> String {
    frame.total("gap", state::gap(row));
    verdict(row, k)
}

fn verdict(row: &[i64], k: i64) -> String {
    let (fewest, most) = state::extremes(row);
    let verdict = if most - fewest <= k { "within" } else { "more than" };
    format!("{most} - {fewest} = {}, which is {verdict} K = {k}", most - fewest)
}

/// Draws the pile, and outlines the bowls from `level` up.
fn draw_lifted(frame: &mut Sketch, pile: &Pile, level: usize) {
    let board = draw(frame, pile);
    let is_lifted = |&cell: &Cell| board[cell].is_some() && cell.row <= board.rows() - level as i64;
    board.cells().filter(is_lifted).for_each(|cell| frame.mark(LIFTED.at(cell)));
}

fn draw(frame: &mut Sketch, pile: &Pile) -> Board<Option<i64>> {
    let fish = pile.concat();
    let (floor, vacated) = (floor(fish.len()), fish.len() - pile.len());
    let board = Board::from_fn(floor, fish.len() as i64, |Cell { row, col }| {
        let column = &pile[(col as usize - 1).checked_sub(vacated)?];
        column.get((floor - row) as usize).copied()
    });
    frame.board(&board);
    frame.total("gap", state::gap(&fish));
    board
}
