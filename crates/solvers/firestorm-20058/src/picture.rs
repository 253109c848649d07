//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{count, Board, Cell, Heading, Look, Piece, Scene, Sketch};

use crate::state::{self, Ice};

static TURN: Piece = Piece::new("how the first block turned", '*', Look::Arrow);
static MELTED: Piece = Piece::new("just melted", '~', Look::Outline);
static CHUNK: Piece = Piece::new("largest chunk", '#', Look::Outline);

pub(crate) fn scene(ice: &Ice) -> Scene {
    let mut scene = Scene::new(ice.rows(), ice.cols(), "ice");
    scene.round_word = "cast";
    scene
}

pub(crate) fn start(frame: &mut Sketch, ice: &Ice) -> String {
    draw(frame, ice);
    let icy = ice.values().iter().filter(|&&amount| amount > 0).count();
    format!("{icy} of {} cells have ice", ice.values().len())
}

pub(crate) fn rotate(frame: &mut Sketch, ice: &Ice, level: i64, clockwise: bool) -> String {
    draw(frame, ice);
    if level == 0 {
        return "level 0: a block is one cell, so nothing moves".into();
    }
    let side = 1 << level;
    let (mut cell, mut heading) =
        (Cell::new(1, 1), if clockwise { Heading::East } else { Heading::South });
    for _ in 0..4 {
        frame.mark(TURN.at(cell).toward(heading));
        cell = cell.go(heading, side - 1);
        heading = if clockwise { heading.right() } else { heading.left() };
    }
    let blocks = count((ice.rows() / side).pow(2), "block", "blocks");
    let way = if clockwise { "clockwise" } else { "anticlockwise" };
    format!("level {level}: a quarter turn {way} for {blocks} of {side} × {side}")
}

pub(crate) fn melt(frame: &mut Sketch, ice: &Ice, melted: &Board<bool>) -> String {
    draw(frame, ice);
    let melted: Vec<Cell> = ice.cells().filter(|&cell| melted[cell]).collect();
    melted.iter().for_each(|&cell| frame.mark(MELTED.at(cell)));
    let emptied = melted.iter().filter(|&&cell| ice[cell] == 0).count();
    format!(
        "{} 1 for want of three icy neighbours, and {} out",
        count(melted.len(), "cell loses", "cells lose"),
        count(emptied, "runs", "run")
    )
}

pub(crate) fn measure(frame: &mut Sketch, ice: &Ice, chunks: usize, largest: &[Cell]) -> String {
    draw(frame, ice);
    largest.iter().for_each(|&cell| frame.mark(CHUNK.at(cell)));
    let (chunks, cells) = (count(chunks, "chunk", "chunks"), count(largest.len(), "cell", "cells"));
    format!("{} ice is left in {chunks}; the largest has {cells}", state::total(ice))
}

fn draw(frame: &mut Sketch, ice: &Ice) {
    frame.board(ice);
    frame.total("ice", state::total(ice));
}
