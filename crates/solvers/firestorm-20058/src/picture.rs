//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{phrase, text, Board, Cell, Heading, Look, Piece, Scene, Sketch, Text};

use crate::state::{self, Ice};

static TURN: Piece = Piece::named(
    phrase!("how the first block turned", "첫 부분 격자가 회전한 방향"),
    '*',
    Look::Arrow,
);
static MELTED: Piece = Piece::named(phrase!("just melted", "방금 녹은 칸"), '~', Look::Outline);
static CHUNK: Piece = Piece::named(phrase!("largest chunk", "가장 큰 덩어리"), '#', Look::Outline);

pub(crate) fn scene(ice: &Ice) -> Scene {
    let mut scene = Scene::named(ice.rows(), ice.cols(), phrase!("ice", "얼음"));
    scene.set_rounds(phrase!("cast", "시전"), |n| text!("cast {n}", "{n}번째 시전"));
    scene
}

pub(crate) fn start(frame: &mut Sketch, ice: &Ice) -> Text {
    draw(frame, ice);
    let icy = ice.values().iter().filter(|&&amount| amount > 0).count();
    let cells = ice.values().len();
    text!("{icy} of {cells} cells have ice", "{cells}칸 중 {icy}칸에 얼음이 있습니다")
}

pub(crate) fn rotate(frame: &mut Sketch, ice: &Ice, level: i64, clockwise: bool) -> Text {
    draw(frame, ice);
    if level == 0 {
        return text!(
            "level 0: a block is one cell, so nothing moves",
            "단계 0: 부분 격자가 한 칸이므로 아무것도 움직이지 않습니다"
        );
    }
    let side = 1 << level;
    let (mut cell, mut heading) =
        (Cell::new(1, 1), if clockwise { Heading::East } else { Heading::South });
    for _ in 0..4 {
        frame.mark(TURN.at(cell).toward(heading));
        cell = cell.go(heading, side - 1);
        heading = if clockwise { heading.right() } else { heading.left() };
    }
    let blocks = (ice.rows() / side).pow(2);
    let way = if clockwise {
        phrase!("clockwise", "시계")
    } else {
        phrase!("anticlockwise", "반시계")
    };
    text!(blocks =>
        "level {level}: 1 block of {side} × {side} makes a quarter turn {way}",
        "level {level}: {blocks} blocks of {side} × {side} make a quarter turn {way}",
        "단계 {level}: {side} × {side} 부분 격자 {blocks}개가 {way} 방향으로 90도 회전합니다"
    )
}

pub(crate) fn melt(frame: &mut Sketch, ice: &Ice, melted: &Board<bool>) -> Text {
    draw(frame, ice);
    let melted: Vec<Cell> = ice.cells().filter(|&cell| melted[cell]).collect();
    melted.iter().for_each(|&cell| frame.mark(MELTED.at(cell)));
    let emptied = melted.iter().filter(|&&cell| ice[cell] == 0).count();
    text!(melted.len() =>
        "1 cell loses 1 for want of three icy neighbours, which empties {emptied}",
        "{cells} cells lose 1 for want of three icy neighbours, which empties {emptied}",
        "인접한 얼음이 3칸 미만인 {cells}칸이 1씩 줄고, 그중 {emptied}칸은 다 녹습니다",
        cells = melted.len()
    )
}

pub(crate) fn measure(frame: &mut Sketch, ice: &Ice, chunks: usize, largest: &[Cell]) -> Text {
    draw(frame, ice);
    largest.iter().for_each(|&cell| frame.mark(CHUNK.at(cell)));
    if chunks == 0 {
        return text!("no ice is left, so there is no chunk", "남은 얼음이 없어 덩어리도 없습니다");
    }
    let (total, size) = (state::total(ice), largest.len());
    text!(chunks =>
        "{total} ice is left in 1 chunk, of size {size}",
        "{total} ice is left in {chunks} chunks, and the largest has size {size}",
        "덩어리 {chunks}개에 얼음이 {total}만큼 남았고, 가장 큰 덩어리는 {size}칸입니다"
    )
}

fn draw(frame: &mut Sketch, ice: &Ice) {
    frame.board(ice);
    frame.total_named(phrase!("ice", "얼음"), state::total(ice));
}
