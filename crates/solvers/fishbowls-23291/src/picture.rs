//! What a replay shows: the scene, and each phase's marks and caption.
//!
//! The floor is the board's last row. Bowls that are not lifted stay in their columns, so a pile
//! always ends at the right edge.

use lab_kit::{
    phrase, text, Blanks, Board, Cell, Look, Piece, Scene, Sketch, Snapshot, Text, View,
};

use crate::state::{self, Pile};

static FED: Piece =
    Piece::named(phrase!("just fed", "방금 물고기를 넣은 어항"), '+', Look::Outline);
static LIFTED: Piece = Piece::named(phrase!("just lifted", "방금 올린 어항"), '^', Look::Outline);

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
    let mut scene = Scene::named(floor(bowls), bowls as i64, phrase!("fish", "물고기 수"));
    scene.set_rounds(phrase!("round", "정리"), |n| text!("round {n}", "{n}번째 정리"));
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

pub(crate) fn start(frame: &mut Sketch, row: &[i64], k: i64) -> Text {
    draw(frame, &state::on_the_floor(row));
    verdict(row, k)
}

pub(crate) fn feed(frame: &mut Sketch, row: &[i64], fed: &[usize], fewest: i64) -> Text {
    draw(frame, &state::on_the_floor(row));
    fed.iter().for_each(|&bowl| frame.mark(FED.at(Cell::new(floor(row.len()), bowl as i64 + 1))));
    text!(fed.len() =>
        "1 bowl goes from {fewest} fish to {more}",
        "{bowls} bowls go from {fewest} fish to {more}",
        "어항 {bowls}개의 물고기가 {fewest}마리에서 {more}마리가 됩니다",
        bowls = fed.len(),
        more = fewest + 1
    )
}

/// The block was `width` by `height` before it turned.
pub(crate) fn roll(frame: &mut Sketch, pile: &Pile, width: usize, height: usize) -> Text {
    draw_lifted(frame, pile, 1);
    match width * height {
        1 => text!("the first bowl goes on top of the second", "첫 어항을 둘째 어항 위에 올립니다"),
        _ => text!(
            "a block {width} wide and {height} high turns onto the next {height} bowls",
            "너비 {width}, 높이 {height}인 덩어리를 회전시켜 다음 어항 {height}개 위에 올립니다"
        ),
    }
}

pub(crate) fn fold(frame: &mut Sketch, pile: &Pile) -> Text {
    let level = pile[0].len() / 2;
    draw_lifted(frame, pile, level);
    text!(
        "the left {bowls} bowls turn over onto the right half",
        "왼쪽 어항 {bowls}개를 뒤집어 오른쪽 절반 위에 올립니다",
        bowls = level * pile.len()
    )
}

pub(crate) fn balance(frame: &mut Sketch, pile: &Pile, moved: i64) -> Text {
    draw(frame, pile);
    text!(moved =>
        "1 fish moves from a fuller bowl to an emptier one",
        "{moved} fish move from fuller bowls to emptier ones",
        "물고기 {moved}마리가 많은 어항에서 적은 어항으로 옮겨 갑니다"
    )
}

pub(crate) fn flatten(frame: &mut Sketch, row: &[i64], columns: usize) -> Text {
    draw(frame, &state::on_the_floor(row));
    text!(columns =>
        "1 column is laid out in one row",
        "{columns} columns are laid out in one row",
        "{columns}개의 열을 바닥에 일렬로 놓습니다"
    )
}

pub(crate) fn check(frame: &mut Sketch, row: &[i64], k: i64) -> Text {
    frame.total_named(phrase!("gap", "최대와 최소의 차이"), state::gap(row));
    verdict(row, k)
}

fn verdict(row: &[i64], k: i64) -> Text {
    let (fewest, most) = state::extremes(row);
    let gap = most - fewest;
    if gap <= k {
        text!(
            "the gap is {most} - {fewest} = {gap}, which is within K = {k}",
            "차이는 {most} - {fewest} = {gap}이고, K = {k} 이하입니다"
        )
    } else {
        text!(
            "the gap is {most} - {fewest} = {gap}, which is more than K = {k}",
            "차이는 {most} - {fewest} = {gap}이고, K = {k}보다 큽니다"
        )
    }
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
    frame.total_named(phrase!("gap", "최대와 최소의 차이"), state::gap(&fish));
    board
}
