//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{count, Board, Cell, Look, Palette, Piece, Scene, Sketch};

use crate::state::Case;

static HEATER: Piece = Piece::new("heater", 'H', Look::Token)
    .with_icon("M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-4.5 3-6 0 2 1 3 2 3-1-4 0-7 2-10z");
static PROBE: Piece = Piece::new("probe", 'P', Look::Token)
    .with_icon("M9 5a3 3 0 0 1 6 0v8a5 5 0 1 1-6 0zM11 5v7h2V5z");
static COLD: Piece = Piece::new("probe below K", '!', Look::Outline);

pub(crate) fn scene(case: &Case) -> Scene {
    let mut scene = Scene::new(case.codes.rows(), case.codes.cols(), "temperature");
    scene.palette = Palette::Heat;
    scene.walls.clone_from(&case.walls);
    let heaters = case.heaters().map(|(cell, facing)| HEATER.at(cell).toward(facing));
    scene.fixed = chain(heaters, case.probes().map(|cell| PROBE.at(cell))).collect();
    scene
}

pub(crate) fn start(frame: &mut Sketch, case: &Case, heat: &Board<i64>) -> String {
    frame.board(heat);
    format!(
        "every cell is at 0, and {} must reach {}",
        count(case.probes().count(), "probe", "probes"),
        case.k
    )
}

pub(crate) fn blow(frame: &mut Sketch, heat: &Board<i64>, wind: &Board<i64>) -> String {
    frame.board(heat);
    let reached = wind.values().iter().filter(|&&gain| gain != 0).count();
    format!("the wind reaches {}", count(reached, "cell", "cells"))
}

pub(crate) fn exchange(frame: &mut Sketch, heat: &Board<i64>, moved: i64) -> String {
    frame.board(heat);
    format!("{} from warmer cells to cooler ones", count(moved, "degree passes", "degrees pass"))
}

pub(crate) fn cool(frame: &mut Sketch, heat: &Board<i64>, cooled: usize) -> String {
    frame.board(heat);
    count(cooled, "cell on the rim cools", "cells on the rim cool")
}

pub(crate) fn check(
    frame: &mut Sketch,
    case: &Case,
    heat: &Board<i64>,
    cold: &[Cell],
    done: bool,
) -> String {
    cold.iter().for_each(|&probe| frame.mark(COLD.at(probe)));
    let coolest = case.probes().map(|probe| heat[probe]).min().expect("a room has a probe");
    let verdict = if done { "the test passes" } else { "not yet" };
    format!("the coolest probe is at {coolest} and K is {}: {verdict}", case.k)
}
