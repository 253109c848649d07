//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{Board, Cell, Excuse, Heading, Look, Palette, Piece, Scene, Sketch};

use crate::state::{centre, Step};

/// No cell is entered twice, so many programs never clear the ones that it has passed.
static TORNADO: Piece = Piece::new("tornado", '@', Look::Token)
    .with_icon("M2 3h20v3H2zM5 8h15v3H5zM8 13h10v3H8zM9 18h5v3H9z")
    .excusing(Excuse::FromThenOn);
static FLYING: Piece = Piece::new("sand in flight", '+', Look::Amount);

/// On a wider grid, a share that lands shows only as its cell's gain. A mark for each would double
/// the memory of the longest runs.
const FULLY_MARKED: i64 = 199;

pub(crate) fn scene(sand: &Board<i64>, path: &[(Heading, Cell)]) -> Scene {
    let mut scene = Scene::new(sand.rows(), sand.cols(), "sand");
    scene.round_word = "step";
    scene.palette = Palette::Earth;
    scene.margin = 2;
    scene.paths = vec![chain([centre(sand.rows())], path.iter().map(|&(_, cell)| cell)).collect()];
    scene
}

pub(crate) fn start(frame: &mut Sketch, sand: &Board<i64>) -> String {
    frame.board(sand);
    frame.mark(TORNADO.at(centre(sand.rows())).toward(Heading::West));
    frame.total("lost", 0);
    "the tornado starts in the centre".into()
}

pub(crate) fn scatter(frame: &mut Sketch, sand: &Board<i64>, step: &Step, lost: i64) -> String {
    frame.set(step.entered, sand[step.entered]);
    frame.mark(TORNADO.at(step.entered).toward(step.heading));
    for (cell, amount) in step.flights {
        if let Some(&now) = sand.get(cell) {
            frame.set(cell, now);
        }
        if amount != 0 && (sand.rows() <= FULLY_MARKED || !sand.contains(cell)) {
            frame.mark(FLYING.at(cell).numbered(amount));
        }
    }
    frame.total("lost", lost);
    let Step { heading, entered, heap, .. } = step;
    match step.lost {
        0 => format!("{heading} into {entered}: {heap} scattered"),
        lost => format!("{heading} into {entered}: {heap} scattered, {lost} of it lost"),
    }
}
