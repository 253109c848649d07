//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{phrase, text, Cell, Excuse, Heading, Look, Palette, Piece, Scene, Sketch, Text};

use crate::state::{self, Case, Room};

static PURIFIER: Piece = Piece::named(phrase!("purifier", "공기청정기"), '#', Look::Token)
    .with_icon("M5 2h14v20H5zM8 6v2h8V6zM8 11v2h8v-2zM8 16v2h8v-2z")
    .excusing(Excuse::WhileHere);

pub(crate) fn scene(case: &Case, loops: &[Vec<Cell>; 2]) -> Scene {
    let mut scene = Scene::named(case.room.rows(), case.room.cols(), phrase!("dust", "미세먼지"));
    scene.set_rounds(phrase!("second", "초"), |n| text!("second {n}", "{n}초째"));
    scene.palette = Palette::Earth;
    for (purifier, cells) in case.purifier().into_iter().zip(loops) {
        let outlet = Heading::SIDES.into_iter().find(|&side| purifier.step(side) == cells[0]);
        scene.fixed.push(PURIFIER.at(purifier).toward(outlet.expect("a loop starts beside it")));
        scene.paths.push(chain!([purifier], cells.iter().copied(), [purifier]).collect());
    }
    scene
}

pub(crate) fn start(frame: &mut Sketch, room: &Room) -> Text {
    draw(frame, room, 0);
    let dusty = room.values().iter().filter(|&&amount| amount > Some(0)).count();
    text!(dusty => "1 cell holds dust", "{dusty} cells hold dust", "{dusty}칸에 미세먼지가 있습니다")
}

pub(crate) fn spread(frame: &mut Sketch, room: &Room, moved: i64, purified: i64) -> Text {
    draw(frame, room, purified);
    match moved {
        0 => text!("no cell holds enough to spread", "확산할 만큼 미세먼지가 많은 칸이 없습니다"),
        _ => text!(
            "each cell hands a fifth of its dust to each neighbour, {moved} in all",
            "칸마다 미세먼지의 5분의 1씩이 인접한 칸으로 확산해, 모두 {moved}만큼 옮겨 갑니다"
        ),
    }
}

pub(crate) fn blow(
    frame: &mut Sketch,
    room: &Room,
    loops: &[Vec<Cell>; 2],
    caught: [i64; 2],
    purified: i64,
) -> Text {
    draw(frame, room, purified);
    let [upper, lower] = caught;
    let [above, below] = loops.each_ref().map(|cells| cells[cells.len() - 1]);
    text!(
        "both loops move on one cell, and the purifier removes {upper} dust from {above} and {lower} from {below}",
        "미세먼지가 바람을 따라 한 칸씩 이동하고, 공기청정기가 {above} 칸에서 {upper}만큼, {below} 칸에서 {lower}만큼 빨아들여 없앱니다"
    )
}

fn draw(frame: &mut Sketch, room: &Room, purified: i64) {
    frame.board(room);
    frame.total_named(phrase!("dust", "미세먼지"), state::total(room));
    frame.total_named(phrase!("destroyed", "정화한 양"), purified);
}
