//! What a replay shows: the cube as an unfolded net, and each phase's marks and caption.

use itertools::{iproduct, Itertools};
use lab_kit::{phrase, terrain, text, Blanks, Cell, Heading, Look, Piece, Scene, Sketch, Text};

use crate::state::{Cube, Face, Sticker, Strip, Turn, COLOURS};

static TURNED: Piece = Piece::named(phrase!("turned face", "돌린 면"), '#', Look::Outline);
static RIM: Piece = Piece::named(phrase!("moved rim", "옮겨 온 둘레"), '*', Look::Arrow);
static PRINTED: Piece = Piece::named(phrase!("printed", "출력하는 칸"), '=', Look::Outline);

/// One for each of [`Face::ALL`], on the middle sticker, which never moves.
static NAMES: [Piece; 6] = [
    Piece::named(phrase!("top", "윗면"), 'U', Look::Token),
    Piece::named(phrase!("bottom", "아랫면"), 'D', Look::Token),
    Piece::named(phrase!("front", "앞면"), 'F', Look::Token),
    Piece::named(phrase!("back", "뒷면"), 'B', Look::Token),
    Piece::named(phrase!("left", "왼쪽 면"), 'L', Look::Token),
    Piece::named(phrase!("right", "오른쪽 면"), 'R', Look::Token),
];

pub(crate) fn scene() -> Scene {
    let mut scene = Scene::named(9, 12, phrase!("colour", "색"));
    scene.set_rounds(phrase!("turn", "회전"), |n| {
        text!("turn {n} of the input", "입력의 {n}번째 회전")
    });
    scene.set_terrain(terrain![
        ("white", "흰색", "#f4f1ea"),
        ("yellow", "노란색", "#f5dc4b"),
        ("red", "빨간색", "#e2574c"),
        ("orange", "오렌지색", "#f59a38"),
        ("green", "초록색", "#58b868"),
        ("blue", "파란색", "#5590e0"),
    ]);
    (scene.letters, scene.blanks) = (COLOURS, Blanks::Absent);
    scene.fixed =
        NAMES.iter().zip(Face::ALL).map(|(name, face)| name.at(cell((face, 5)))).collect();
    // Programs keep letters, and each unfolds the cube in its own way.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, cube: &Cube) -> Text {
    draw(frame, cube, 1);
    text!(
        "the solved cube is unfolded, with every face seen from outside",
        "다 맞춰진 큐브의 전개도이고, 모든 면은 바깥에서 본 모습입니다"
    )
}

pub(crate) fn reset(frame: &mut Sketch, cube: &Cube, test: i64, is_fresh: bool) -> Text {
    draw(frame, cube, test);
    if is_fresh {
        return text!(
            "test case {test} starts from a solved cube",
            "{test}번째 테스트 케이스를 다 맞춰진 큐브에서 시작합니다"
        );
    }
    text!(
        "test case {test} starts from the cube as it was left",
        "{test}번째 테스트 케이스를 앞에서 돌려 놓은 큐브로 시작합니다"
    )
}

/// `turn` is number `count` of its test case. Each strip of `rim` is listed the way that it went.
pub(crate) fn turn(
    frame: &mut Sketch,
    cube: &Cube,
    (test, count): (i64, i64),
    turn: Turn,
    rim: [Strip; 4],
) -> Text {
    draw(frame, cube, test);
    (1..=9).for_each(|place| frame.mark(TURNED.at(cell((turn.face, place)))));
    for (face, places) in rim {
        let cells = places.map(|place| cell((face, place)));
        let way = Heading::SIDES.into_iter().find(|&way| cells[0].step(way) == cells[1]);
        let way = way.expect("a strip is a line");
        cells.into_iter().for_each(|cell| frame.mark(RIM.at(cell).toward(way)));
    }
    let [a, b, c, d] = rim.map(|(face, _)| NAMES[face as usize].glyph);
    text!(
        "{word}, turn {count} of test case {test}, carries the rim {a} → {b} → {c} → {d} → {a}",
        "{test}번째 테스트 케이스의 {count}번째 회전 {word}에서 둘레가 {a} → {b} → {c} → {d} → {a} 순서로 옮겨 갑니다",
        word = turn.word()
    )
}

pub(crate) fn print(frame: &mut Sketch, cube: &Cube, test: i64, lines: &[String]) -> Text {
    (1..=9).for_each(|place| frame.mark(PRINTED.at(cell((Face::Up, place)))));
    draw(frame, cube, test);
    let lines = lines.iter().map(|line| line.chars().join(" ")).join(" / ");
    text!("test case {test} prints {lines}", "{test}번째 테스트 케이스의 출력은 {lines}입니다")
}

fn draw(frame: &mut Sketch, cube: &Cube, test: i64) {
    iproduct!(Face::ALL, 1..=9).for_each(|sticker| frame.letter(cell(sticker), cube[sticker]));
    frame.total_named(phrase!("test case", "테스트 케이스"), test);
}

/// Where `sticker` lies in the net.
fn cell((face, place): Sticker) -> Cell {
    let (top, left) = match face {
        Face::Up => (1, 4),
        Face::Left => (4, 1),
        Face::Front => (4, 4),
        Face::Right => (4, 7),
        Face::Back => (4, 10),
        Face::Down => (7, 4),
    };
    Cell::new(top + (place as i64 - 1) / 3, left + (place as i64 - 1) % 3)
}
