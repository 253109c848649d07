//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{
    phrase, text, Board, Cell, Excuse, Heading, Look, Palette, Piece, Scene, Sketch, Text,
};

use crate::state::{centre, Step};

/// No cell is entered twice, so many programs never clear the ones that it has passed.
static TORNADO: Piece = Piece::named(phrase!("tornado", "토네이도"), '@', Look::Token)
    .with_icon("M2 3h20v3H2zM5 8h15v3H5zM8 13h10v3H8zM9 18h5v3H9z")
    .excusing(Excuse::FromThenOn);
static FLYING: Piece = Piece::named(phrase!("sand in flight", "흩날리는 모래"), '+', Look::Amount);

/// On a wider grid, a share that lands shows only as its cell's gain. A mark for each would double
/// the memory of the longest runs.
const FULLY_MARKED: i64 = 199;

pub(crate) fn scene(sand: &Board<i64>, path: &[(Heading, Cell)]) -> Scene {
    let mut scene = Scene::named(sand.rows(), sand.cols(), phrase!("sand", "모래의 양"));
    scene.set_rounds(phrase!("step", "이동"), |n| text!("step {n}", "{n}번째 이동"));
    scene.palette = Palette::Earth;
    scene.margin = 2;
    scene.paths = vec![chain([centre(sand.rows())], path.iter().map(|&(_, cell)| cell)).collect()];
    scene
}

pub(crate) fn start(frame: &mut Sketch, sand: &Board<i64>) -> Text {
    frame.board(sand);
    frame.mark(TORNADO.at(centre(sand.rows())).toward(Heading::West));
    frame.total_named(phrase!("lost", "밖으로 나간 모래"), 0);
    text!("the tornado starts in the centre", "토네이도가 한가운데에서 출발합니다")
}

pub(crate) fn scatter(frame: &mut Sketch, sand: &Board<i64>, step: &Step, lost: i64) -> Text {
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
    frame.total_named(phrase!("lost", "밖으로 나간 모래"), lost);
    let (heading, Step { entered, heap, .. }) = (step.heading.phrase(), step);
    // Short, because a run has up to a quarter of a million of them.
    match step.lost {
        0 => text!(
            "going {heading} into {entered} scatters {heap}",
            "{heading} {entered} 칸의 모래가 {heap}만큼 날립니다"
        ),
        lost => text!(
            "going {heading} into {entered} scatters {heap}, and {lost} of it is lost",
            "{heading} {entered} 칸의 모래가 {heap}만큼 날려 {lost}만큼 밖으로 나갑니다"
        ),
    }
}
