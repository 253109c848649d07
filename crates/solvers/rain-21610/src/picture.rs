//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{phrase, text, Board, Cell, Look, Piece, Scene, Sketch, Text};

use crate::state::{self, Command};

static CLOUD: Piece = Piece::named(phrase!("cloud", "구름"), 'C', Look::Token)
    .with_icon("M6 19a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12.6-1A5 5 0 0 1 18 19z");
static RAINED_ON: Piece = Piece::named(
    phrase!("rained on in this command", "이번 명령에서 비가 내린 칸"),
    'r',
    Look::Outline,
);

pub(crate) fn scene(side: i64) -> Scene {
    let mut scene = Scene::named(side, side, phrase!("water", "물의 양"));
    scene.set_rounds(phrase!("command", "명령"), |n| text!("command {n}", "{n}번째 명령"));
    scene
}

pub(crate) fn start(frame: &mut Sketch, water: &Board<i64>, clouds: &[Cell]) -> Text {
    draw(frame, water, &[], clouds);
    text!("four clouds stand in the bottom left corner", "왼쪽 아래 구석에 구름이 네 개 있습니다")
}

pub(crate) fn drift(
    frame: &mut Sketch,
    water: &Board<i64>,
    landed: &[Cell],
    command: Command,
) -> Text {
    draw(frame, water, &[], landed);
    let (clouds, side) = (landed.len(), water.rows());
    let (heading, s) = (command.heading().phrase(), command.s);
    if clouds == 0 {
        text!("there is no cloud to move", "이동할 구름이 없습니다")
    } else if s < side {
        text!(clouds =>
            "1 cloud moves {heading} by {s}",
            "{clouds} clouds move {heading} by {s}",
            "구름 {clouds}개가 {heading} 방향으로 {s}칸 이동합니다"
        )
    } else {
        text!(clouds =>
            "1 cloud moves {heading} by {s}, which is {rest} on a board of {side}",
            "{clouds} clouds move {heading} by {s}, which is {rest} on a board of {side}",
            "구름 {clouds}개가 {heading} 방향으로 {s}칸 이동하며, 한 변이 {side}칸이므로 {rest}칸 이동과 같습니다",
            rest = s % side
        )
    }
}

pub(crate) fn rain(frame: &mut Sketch, water: &Board<i64>, landed: &[Cell]) -> Text {
    draw(frame, water, landed, &[]);
    let clouds = landed.len();
    text!(clouds =>
        "1 cloud rains 1 and vanishes",
        "{clouds} clouds rain 1 each and vanish",
        "구름 {clouds}개가 바구니에 비를 1씩 내리고 사라집니다"
    )
}

pub(crate) fn copy(frame: &mut Sketch, water: &Board<i64>, cells: &[Cell], copied: i64) -> Text {
    draw(frame, water, cells, &[]);
    let cells = cells.len();
    text!(cells =>
        "1 cell gains {copied} in all: 1 for each wet diagonal neighbour",
        "{cells} cells gain {copied} in all: 1 for each wet diagonal neighbour",
        "바구니 {cells}개의 물이 대각선에 있는 물 든 바구니마다 1씩, 모두 {copied}만큼 늘어납니다"
    )
}

pub(crate) fn evaporate(
    frame: &mut Sketch,
    water: &Board<i64>,
    landed: &[Cell],
    clouds: &[Cell],
) -> Text {
    draw(frame, water, landed, clouds);
    let cells = clouds.len();
    text!(cells =>
        "1 cell loses 2 and forms a cloud",
        "{cells} cells lose 2 each and form clouds",
        "{cells}칸에서 물이 2씩 줄고 구름이 생깁니다"
    )
}

fn draw(frame: &mut Sketch, water: &Board<i64>, rained_on: &[Cell], clouds: &[Cell]) {
    frame.board(water);
    rained_on.iter().for_each(|&cell| frame.mark(RAINED_ON.at(cell)));
    clouds.iter().for_each(|&cell| frame.mark(CLOUD.at(cell)));
    frame.total_named(phrase!("water", "물의 양"), state::total(water));
}
