//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{phrase, terrain, text, Look, Piece, Scene, Sketch, Text};

use crate::state::{Action, Case, Game};

static PIECE: Piece = Piece::named(phrase!("piece", "말"), 'o', Look::Token);
static ACTING: Piece =
    Piece::named(phrase!("the piece that just acted", "방금 차례였던 말"), '@', Look::Outline);

pub(crate) fn scene(case: &Case) -> Scene {
    let mut scene =
        Scene::named(case.colours.rows(), case.colours.cols(), phrase!("colour", "칸의 색"));
    scene.set_rounds(phrase!("turn", "턴"), |n| text!("turn {n}", "{n}번째 턴"));
    scene.set_terrain(terrain![
        ("white", "흰색", "#f4f1ea"),
        ("red", "빨간색", "#e8897f"),
        ("blue", "파란색", "#6f9fdc")
    ]);
    // The colours never change, and stacks are not a board of numbers.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, game: &Game) -> Text {
    frame.board(&game.case.colours);
    draw(frame, game);
    let count = game.pieces.len();
    text!("{count} pieces start on separate cells", "말 {count}개가 서로 다른 칸에 놓여 있습니다")
}

pub(crate) fn act(frame: &mut Sketch, game: &Game, action: &Action, ends: bool) -> Text {
    draw(frame, game);
    let piece = game.pieces[action.piece];
    frame.mark(ACTING.at(piece.cell));

    let step = step(game, action);
    let piled = game.stacks.cells().filter(|&cell| game.stacks[cell].len() >= 2);
    let listed = |cell| format!("{cell} [{}]", game.stacks[cell].iter().map(|it| it + 1).join(" "));
    match piled.map(listed).join(", ") {
        stacks if stacks.is_empty() => step,
        stacks if ends => text!(
            "{step}; the game ends, and the stacks are, bottom first, {stacks}",
            "{step}. 게임이 끝나고, 쌓인 순서는 아래부터 {stacks}입니다"
        ),
        stacks => text!(
            "{step}; the stacks are, bottom first, {stacks}",
            "{step}. 쌓인 순서는 아래부터 {stacks}입니다"
        ),
    }
}

/// What the piece did, as a sentence that can stand alone.
fn step(game: &Game, action: &Action) -> Text {
    let piece = game.pieces[action.piece];
    let (number, cell, heading) = (action.piece + 1, piece.cell, piece.heading.phrase());
    let others = action.group.saturating_sub(1);
    match (action.turned_round, action.group, action.flipped) {
        (false, 0, _) => text!(
            "piece {number} stays on {cell}: both ways are blocked",
            "{number}번 말은 양쪽이 막혀 {cell} 칸에 그대로 있습니다"
        ),
        (true, 0, _) => text!(
            "piece {number} turns round and stays on {cell}: both ways are blocked",
            "{number}번 말은 양쪽이 막혀 방향만 바꾸고 {cell} 칸에 그대로 있습니다"
        ),
        (false, 1, _) => text!(
            "piece {number} moves {heading} to {cell}",
            "{number}번 말이 {heading} 방향의 {cell} 칸으로 이동합니다"
        ),
        (true, 1, _) => text!(
            "piece {number} turns round and moves {heading} to {cell}",
            "{number}번 말이 돌아서서 {heading} 방향의 {cell} 칸으로 이동합니다"
        ),
        (false, _, false) => text!(
            "piece {number} moves {heading} to {cell}, carrying {others} more",
            "{number}번 말이 말 {others}개를 업고 {heading} 방향의 {cell} 칸으로 이동합니다"
        ),
        (true, _, false) => text!(
            "piece {number} turns round and moves {heading} to {cell}, carrying {others} more",
            "{number}번 말이 돌아서서 말 {others}개를 업고 {heading} 방향의 {cell} 칸으로 이동합니다"
        ),
        (false, _, true) => text!(
            "piece {number} moves {heading} to {cell}, carrying {others} more, and red reverses them",
            "{number}번 말이 말 {others}개를 업고 {heading} 방향의 빨간색 {cell} 칸으로 이동해 순서가 뒤집힙니다"
        ),
        (true, _, true) => text!(
            "piece {number} turns round and moves {heading} to {cell}, carrying {others} more, and red reverses them",
            "{number}번 말이 돌아서서 말 {others}개를 업고 {heading} 방향의 빨간색 {cell} 칸으로 이동해 순서가 뒤집힙니다"
        ),
    }
}

fn draw(frame: &mut Sketch, game: &Game) {
    for &index in game.stacks.values().iter().flatten() {
        let piece = game.pieces[index];
        frame.mark(PIECE.at(piece.cell).toward(piece.heading).numbered(index as i64 + 1));
    }
    frame.total_named(phrase!("tallest stack", "가장 높이 쌓인 말의 수"), game.tallest() as i64);
}
