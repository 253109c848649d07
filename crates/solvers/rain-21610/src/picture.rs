//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{count, Board, Cell, Look, Piece, Scene, Sketch};

use crate::state::{self, Command};

static CLOUD: Piece = Piece::new("cloud", 'C', Look::Token)
    .with_icon("M6 19a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12.6-1A5 5 0 0 1 18 19z");
static RAINED_ON: Piece = Piece::new("rained on in this command", 'r', Look::Outline);

pub(crate) fn scene(side: i64) -> Scene {
    let mut scene = Scene::new(side, side, "water");
    scene.round_word = "command";
    scene
}

pub(crate) fn start(frame: &mut Sketch, water: &Board<i64>, clouds: &[Cell]) -> String {
    draw(frame, water, &[], clouds);
    "four clouds stand in the bottom left corner".into()
}

pub(crate) fn drift(
    frame: &mut Sketch,
    water: &Board<i64>,
    landed: &[Cell],
    command: Command,
) -> String {
    draw(frame, water, &[], landed);
    if landed.is_empty() {
        return "there is no cloud to move".into();
    }
    let (clouds, side) = (count(landed.len(), "cloud moves", "clouds move"), water.rows());
    let caption = format!("{clouds} {} {}", count(command.s, "cell", "cells"), command.heading());
    if command.s < side {
        return caption;
    }
    format!("{caption}, which is {} on a board of {side}", command.s % side)
}

pub(crate) fn rain(frame: &mut Sketch, water: &Board<i64>, landed: &[Cell]) -> String {
    draw(frame, water, landed, &[]);
    count(landed.len(), "cloud rains 1 and vanishes", "clouds rain 1 each and vanish")
}

pub(crate) fn copy(frame: &mut Sketch, water: &Board<i64>, cells: &[Cell], copied: i64) -> String {
    draw(frame, water, cells, &[]);
    let gain = count(cells.len(), "cell gains", "cells gain");
    format!("{gain} {copied} in all: 1 for each wet diagonal neighbour")
}

pub(crate) fn evaporate(
    frame: &mut Sketch,
    water: &Board<i64>,
    landed: &[Cell],
    clouds: &[Cell],
) -> String {
    draw(frame, water, landed, clouds);
    count(clouds.len(), "cell loses 2 and forms a cloud", "cells lose 2 each and form clouds")
}

fn draw(frame: &mut Sketch, water: &Board<i64>, rained_on: &[Cell], clouds: &[Cell]) {
    frame.board(water);
    rained_on.iter().for_each(|&cell| frame.mark(RAINED_ON.at(cell)));
    clouds.iter().for_each(|&cell| frame.mark(CLOUD.at(cell)));
    frame.total("water", state::total(water));
}
