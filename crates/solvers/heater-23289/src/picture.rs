//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::chain;
use lab_kit::{phrase, text, Board, Cell, Look, Palette, Piece, Scene, Sketch, Text};

use crate::state::Case;

static HEATER: Piece = Piece::named(phrase!("heater", "온풍기"), 'H', Look::Token)
    .with_icon("M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-4.5 3-6 0 2 1 3 2 3-1-4 0-7 2-10z");
static PROBE: Piece = Piece::named(phrase!("probe", "조사하는 칸"), 'P', Look::Token)
    .with_icon("M9 5a3 3 0 0 1 6 0v8a5 5 0 1 1-6 0zM11 5v7h2V5z");
static COLD: Piece =
    Piece::named(phrase!("probe below K", "K 미만인 조사하는 칸"), '!', Look::Outline);

pub(crate) fn scene(case: &Case) -> Scene {
    let mut scene =
        Scene::named(case.codes.rows(), case.codes.cols(), phrase!("temperature", "온도"));
    scene.palette = Palette::Heat;
    scene.walls.clone_from(&case.walls);
    let heaters = case.heaters().map(|(cell, facing)| HEATER.at(cell).toward(facing));
    scene.fixed = chain(heaters, case.probes().map(|cell| PROBE.at(cell))).collect();
    scene
}

pub(crate) fn start(frame: &mut Sketch, case: &Case, heat: &Board<i64>) -> Text {
    frame.board(heat);
    let (probes, k) = (case.probes().count(), case.k);
    text!(probes =>
        "every cell is at 0, and 1 probe must reach {k}",
        "every cell is at 0, and {probes} probes must reach {k}",
        "모든 칸이 0도이고, 조사하는 {probes}칸이 {k}도 이상이 되어야 합니다"
    )
}

pub(crate) fn blow(frame: &mut Sketch, heat: &Board<i64>, wind: &Board<i64>) -> Text {
    frame.board(heat);
    let reached = wind.values().iter().filter(|&&gain| gain != 0).count();
    text!(reached =>
        "the wind reaches 1 cell",
        "the wind reaches {reached} cells",
        "온풍기의 바람이 {reached}칸에 닿습니다"
    )
}

pub(crate) fn exchange(frame: &mut Sketch, heat: &Board<i64>, moved: i64) -> Text {
    frame.board(heat);
    text!(moved =>
        "1 degree passes from warmer cells to cooler ones",
        "{moved} degrees pass from warmer cells to cooler ones",
        "온도가 높은 칸에서 낮은 칸으로 모두 {moved}도가 옮겨 갑니다"
    )
}

pub(crate) fn cool(frame: &mut Sketch, heat: &Board<i64>, cooled: usize) -> Text {
    frame.board(heat);
    text!(cooled =>
        "1 cell on the rim cools",
        "{cooled} cells on the rim cool",
        "가장 바깥쪽 {cooled}칸의 온도가 내려갑니다"
    )
}

pub(crate) fn check(
    frame: &mut Sketch,
    case: &Case,
    heat: &Board<i64>,
    cold: &[Cell],
    done: bool,
) -> Text {
    cold.iter().for_each(|&probe| frame.mark(COLD.at(probe)));
    let coolest = case.probes().map(|probe| heat[probe]).min().expect("a room has a probe");
    let k = case.k;
    if done {
        text!(
            "the coolest probe is at {coolest} and K is {k}: the test passes",
            "조사하는 칸의 최저 온도는 {coolest}도이고 K는 {k}이며, 검사를 통과합니다"
        )
    } else {
        text!(
            "the coolest probe is at {coolest} and K is {k}: not yet",
            "조사하는 칸의 최저 온도는 {coolest}도이고 K는 {k}이며, 아직 통과하지 못합니다"
        )
    }
}
