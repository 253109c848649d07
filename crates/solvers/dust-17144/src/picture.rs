//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{count, Cell, Excuse, Heading, Look, Palette, Piece, Scene, Sketch};

use crate::state::{self, Case, Room};

static PURIFIER: Piece = Piece::new("purifier", '#', Look::Token)
    .with_icon("M5 2h14v20H5zM8 6v2h8V6zM8 11v2h8v-2zM8 16v2h8v-2z")
    .excusing(Excuse::WhileHere);

pub(crate) fn scene(case: &Case, loops: &[Vec<Cell>; 2]) -> Scene {
    let mut scene = Scene::new(case.room.rows(), case.room.cols(), "dust");
    scene.round_word = "second";
    scene.palette = Palette::Earth;
    for (purifier, cells) in case.purifier().into_iter().zip(loops) {
        let outlet = Heading::SIDES.into_iter().find(|&side| purifier.step(side) == cells[0]);
        scene.fixed.push(PURIFIER.at(purifier).toward(outlet.expect("a loop starts beside it")));
        scene.paths.push(chain!([purifier], cells.iter().copied(), [purifier]).collect());
    }
    scene
}

pub(crate) fn start(frame: &mut Sketch, room: &Room) -> String {
    draw(frame, room, 0);
    let dusty = room.values().iter().filter(|&&amount| amount > Some(0)).count();
    format!("{} dust", count(dusty, "cell holds", "cells hold"))
}

pub(crate) fn spread(frame: &mut Sketch, room: &Room, moved: i64, purified: i64) -> String {
    draw(frame, room, purified);
    match moved {
        0 => "no cell holds enough to spread".into(),
        _ => format!("cells hand {moved} dust to their neighbours"),
    }
}

pub(crate) fn blow(frame: &mut Sketch, room: &Room, caught: [i64; 2], purified: i64) -> String {
    draw(frame, room, purified);
    let [upper, lower] = caught;
    format!("the purifier destroys {upper} from the upper loop and {lower} from the lower")
}

fn draw(frame: &mut Sketch, room: &Room, purified: i64) {
    frame.board(room);
    frame.total("dust", state::total(room));
    frame.total("destroyed", purified);
}
