//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{count, Board, Cell, Look, Palette, Piece, Scene, Sketch};

use crate::state::{Die, Roll, Turn};

static DIE: Piece = Piece::new("die, with its bottom face", 'D', Look::Token)
    .with_icon("M3 3h18v18H3zM6 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM14 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0z");
static REGION: Piece = Piece::new("scoring region", '+', Look::Outline);

pub(crate) fn scene(map: &Board<i64>) -> Scene {
    let mut scene = Scene::new(map.rows(), map.cols(), "number");
    scene.round_word = "move";
    scene.palette = Palette::Distinct;
    // The map never changes, so a print of it says nothing about the run.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, map: &Board<i64>, die: &Die) -> String {
    frame.board(map);
    draw(frame, die, 0);
    format!(
        "the die is on {} with {} underneath, heading {}",
        die.cell, die.faces.bottom, die.heading
    )
}

pub(crate) fn roll(frame: &mut Sketch, die: &Die, score: i64, roll: Roll) -> String {
    draw(frame, die, score);
    let bounce = if roll.bounced { "turns back at the edge and " } else { "" };
    format!(
        "the die {bounce}rolls {} to {}, with {} underneath",
        roll.along, die.cell, die.faces.bottom
    )
}

pub(crate) fn score(
    frame: &mut Sketch,
    die: &Die,
    score: i64,
    each: i64,
    region: &[Cell],
) -> String {
    region.iter().for_each(|&cell| frame.mark(REGION.at(cell)));
    draw(frame, die, score);
    let size = region.len() as i64;
    format!("a region of {} scores {each} × {size} = {}", count(size, "cell", "cells"), each * size)
}

pub(crate) fn turn(frame: &mut Sketch, die: &Die, score: i64, turn: Turn) -> String {
    draw(frame, die, score);
    let sign = match turn.face - turn.number {
        ..0 => '<',
        0 => '=',
        1.. => '>',
    };
    let change = match die.heading {
        to if to == turn.from.right() => "turns clockwise, to",
        to if to == turn.from.left() => "turns anticlockwise, to",
        _ => "stays",
    };
    format!("face {} {sign} cell {}: the heading {change} {}", turn.face, turn.number, die.heading)
}

fn draw(frame: &mut Sketch, die: &Die, score: i64) {
    let faces = die.faces;
    frame.mark(DIE.at(die.cell).toward(die.heading).numbered(faces.bottom));
    frame.total("score", score);
    frame.total("top face", faces.top);
    frame.total("north face", faces.north);
    frame.total("east face", faces.east);
}
