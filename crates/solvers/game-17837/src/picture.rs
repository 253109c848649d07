//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{count, Look, Palette, Piece, Scene, Sketch};

use crate::state::{Action, Case, Game};

static PIECE: Piece = Piece::new("piece", 'o', Look::Token);
static ACTING: Piece = Piece::new("the piece that just acted", '@', Look::Outline);

pub(crate) fn scene(case: &Case) -> Scene {
    let mut scene = Scene::new(case.colours.rows(), case.colours.cols(), "colour");
    scene.round_word = "turn";
    scene.palette =
        Palette::Terrain(&[("white", "#f4f1ea"), ("red", "#e8897f"), ("blue", "#6f9fdc")]);
    // The colours never change, and stacks are not a board of numbers.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, game: &Game) -> String {
    frame.board(&game.case.colours);
    draw(frame, game);
    format!("{} pieces, each on a cell of its own", game.pieces.len())
}

pub(crate) fn act(frame: &mut Sketch, game: &Game, action: &Action, ends: bool) -> String {
    draw(frame, game);
    let piece = game.pieces[action.piece];
    frame.mark(ACTING.at(piece.cell));

    let number = action.piece + 1;
    let turns = if action.turned_round { "turns round and " } else { "" };
    if action.group == 0 {
        return format!("piece {number} {turns}stays on {}: both ways are blocked", action.from);
    }
    let mut caption = format!("piece {number} {turns}moves {} to {}", piece.heading, piece.cell);
    if action.group > 1 {
        caption += &format!(" with {}", count(action.group - 1, "other", "others"));
        caption += if action.flipped { ", upside down" } else { "" };
    }
    if let stack @ [_, _, ..] = &game.stacks[piece.cell][..] {
        caption += &format!("; from the bottom: {}", stack.iter().map(|piece| piece + 1).join(" "));
    }
    caption + if ends { ", which ends the game" } else { "" }
}

fn draw(frame: &mut Sketch, game: &Game) {
    for &index in game.stacks.values().iter().flatten() {
        let piece = game.pieces[index];
        frame.mark(PIECE.at(piece.cell).toward(piece.heading).numbered(index as i64 + 1));
    }
    frame.total("tallest stack", game.tallest() as i64);
}
