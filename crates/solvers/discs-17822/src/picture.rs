//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{phrase, text, Cell, Heading, Layout, Look, Piece, Scene, Sketch, Text};

use crate::state::{self, Averaged, Command, Discs};

static TURN: Piece = Piece::named(phrase!("turning disc", "회전하는 원판"), '*', Look::Arrow);
static MATCH: Piece = Piece::named(phrase!("just erased", "방금 지운 수"), 'x', Look::Outline);

pub(crate) fn scene(discs: &Discs) -> Scene {
    let mut scene = Scene::named(discs.rows(), discs.cols(), phrase!("number", "적힌 수"));
    scene.layout = Layout::Rings;
    scene.set_rounds(phrase!("command", "명령"), |n| text!("command {n}", "{n}번째 명령"));
    scene
}

pub(crate) fn start(frame: &mut Sketch, discs: &Discs) -> Text {
    draw(frame, discs);
    let (n, m) = (discs.rows(), discs.cols());
    text!(
        "{n} discs hold {m} numbers each; disc 1 is row 1, the innermost",
        "원판 {n}개에 수가 {m}개씩 있고, 1행이 가장 안쪽의 1번 원판입니다"
    )
}

pub(crate) fn rotate(frame: &mut Sketch, discs: &Discs, turning: &[i64], command: Command) -> Text {
    draw(frame, discs);
    let (heading, way) = if command.clockwise {
        (Heading::East, phrase!("clockwise", "시계"))
    } else {
        (Heading::West, phrase!("anticlockwise", "반시계"))
    };
    turning.iter().for_each(|&disc| frame.mark(TURN.at(Cell::new(disc, 1)).toward(heading)));
    let which = match turning {
        [first, second, third, _, _, .., last] => format!("{first}, {second}, {third}, …, {last}"),
        _ => turning.iter().join(", "),
    };
    text!(turning.len() =>
        "disc {which} turns {way} by {k}",
        "discs {which} turn {way} by {k}",
        "{which}번 원판이 {way} 방향으로 {k}칸 회전합니다",
        k = command.k
    )
}

pub(crate) fn erase(frame: &mut Sketch, discs: &Discs, matched: &[Cell]) -> Text {
    draw(frame, discs);
    matched.iter().for_each(|&place| frame.mark(MATCH.at(place)));
    text!(
        "{count} numbers equal a neighbour and are erased",
        "인접한 수와 같은 수 {count}개를 지웁니다",
        count = matched.len()
    )
}

pub(crate) fn mean(frame: &mut Sketch, discs: &Discs, step: &Averaged) -> Text {
    draw(frame, discs);
    let Averaged { sum, count, fell, rose } = *step;
    if count == 0 {
        return text!("no number is left, so nothing happens", "남은 수가 없어 그대로 둡니다");
    }
    text!(
        "the mean is {sum}/{count}: 1 is taken from {fell} of the numbers and added to {rose}",
        "평균이 {sum}/{count}이므로 {fell}개의 수에서 1을 빼고 {rose}개의 수에 1을 더합니다"
    )
}

fn draw(frame: &mut Sketch, discs: &Discs) {
    frame.board(discs);
    frame.total_named(phrase!("sum", "합"), state::sum(discs));
}
