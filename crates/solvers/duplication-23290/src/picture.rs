//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{phrase, text, Look, Piece, Scene, Sketch, Text};

use crate::state::{schools, Hunt, School, Sea, Swim, SIDE};

static SHARK: Piece = Piece::named(phrase!("shark", "상어"), 'S', Look::Token)
    .with_icon("M3 17C5 9 11 4 19 3c-2 5-2 10 1 14zM1 19h22v2H1z");
static SMELL: Piece = Piece::named(phrase!("smell, with its round", "냄새와 그것이 생긴 연습"), '~', Look::Token)
    .with_icon("M7 3c-6 7 2 9-3 18 9-8 0-11 3-18zm6 0c-6 7 2 9-3 18 9-8 0-11 3-18zm6 0c-6 7 2 9-3 18 9-8 0-11 3-18z");
static FISH: Piece =
    Piece::named(phrase!("fish facing one way", "방향이 같은 물고기"), 'f', Look::Arrow);
static ROUTE: Piece = Piece::named(phrase!("the shark's route", "상어의 경로"), '+', Look::Outline);

pub(crate) fn scene() -> Scene {
    let mut scene = Scene::named(SIDE, SIDE, phrase!("fish", "물고기 수"));
    scene.set_rounds(phrase!("round", "연습"), |n| text!("round {n}", "{n}번째 연습"));
    scene
}

pub(crate) fn start(frame: &mut Sketch, sea: &Sea) -> Text {
    draw(frame, sea);
    let (fish, shark) = (sea.total(), sea.shark);
    text!(
        "the shark is on {shark}, with {fish} fish on the board",
        "상어는 {shark} 칸에 있고, 물고기는 {fish}마리입니다"
    )
}

pub(crate) fn swim(frame: &mut Sketch, sea: &Sea, swim: &Swim) -> Text {
    draw(frame, sea);
    let Swim { straight, turned, trapped } = *swim;
    if trapped == 0 {
        return text!(
            "the fish swim: {straight} straight on, and {turned} after turning anticlockwise",
            "물고기 {straight}마리는 곧장, {turned}마리는 반시계 방향으로 회전한 뒤에 이동합니다"
        );
    }
    text!(
        "the fish swim: {straight} straight on, {turned} after turning anticlockwise, and {trapped} nowhere",
        "물고기 {straight}마리는 곧장, {turned}마리는 반시계 방향으로 회전한 뒤에 이동하고, {trapped}마리는 갈 곳이 없습니다"
    )
}

pub(crate) fn hunt(frame: &mut Sketch, sea: &Sea, hunt: &Hunt) -> Text {
    draw(frame, sea);
    if hunt.route.is_empty() {
        return text!("the shark stays where it is", "상어가 움직이지 않습니다");
    }
    hunt.route.iter().map(|&(_, cell)| cell).unique().for_each(|cell| frame.mark(ROUTE.at(cell)));
    text!(
        "the shark goes {steps} to {cell} and catches {caught} fish",
        "상어가 {steps} 순서로 {cell} 칸까지 가면서 물고기 {caught}마리를 잡습니다",
        steps = Text::build(&|_| hunt.route.iter().map(|(heading, _)| heading.phrase()).join(", ")),
        cell = sea.shark,
        caught = hunt.caught
    )
}

pub(crate) fn fade(frame: &mut Sketch, sea: &Sea, smells: usize, round: i64) -> Text {
    draw(frame, sea);
    text!(smells =>
        "1 smell from round {round} fades",
        "{smells} smells from round {round} fade",
        "{round}번째 연습에서 생긴 냄새 {smells}개가 사라집니다"
    )
}

pub(crate) fn copy(frame: &mut Sketch, sea: &Sea, recorded: &[School]) -> Text {
    draw(frame, sea);
    let copies: i64 = recorded.iter().map(|&(.., count)| count).sum();
    text!(copies =>
        "1 copy appears where its fish began the round",
        "{copies} copies appear where the fish began the round",
        "물고기 {copies}마리가 연습을 시작할 때의 칸에 복제됩니다"
    )
}

fn draw(frame: &mut Sketch, sea: &Sea) {
    frame.board(&sea.counts());
    frame.mark(SHARK.at(sea.shark));
    for cell in sea.smells.cells() {
        if let Some(round) = sea.smells[cell] {
            frame.mark(SMELL.at(cell).numbered(round));
        }
    }
    for (cell, heading, count) in schools(&sea.fish) {
        frame.mark(FISH.at(cell).toward(heading).numbered(count));
    }
    frame.total_named(phrase!("fish", "물고기 수"), sea.total());
}
