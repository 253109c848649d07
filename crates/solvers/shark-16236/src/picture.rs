//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{phrase, text, Board, Cell, Excuse, Heading, Look, Piece, Scene, Sketch, Text};

use crate::state::{Hunt, Shark, EMPTY};

// Programs keep 0, 9 or the shark's size on its cell.
static SHARK: Piece =
    Piece::named(phrase!("shark, with its size", "아기 상어와 크기"), 'S', Look::Token)
        .with_icon("M1 7l5 4 4-2 1-6 5 6c3 .5 5 2 7 4l-5 1 3 1.5-6 1.5-4 4v-4l-5-3-5 4 2-5.5z")
        .excusing(Excuse::WhileHere);
static WAY: Piece = Piece::named(phrase!("shortest way", "최단 경로"), '*', Look::Arrow);
static TARGET: Piece = Piece::named(phrase!("next meal", "다음에 먹을 물고기"), '!', Look::Outline);
static RIVAL: Piece =
    Piece::named(phrase!("just as near", "거리가 같은 물고기"), '=', Look::Outline);
static WALLED_OFF: Piece =
    Piece::named(phrase!("walled-off prey", "길이 막혀 못 먹는 물고기"), '?', Look::Outline);

pub(crate) fn scene(sea: &Board<i64>) -> Scene {
    let mut scene = Scene::named(sea.rows(), sea.cols(), phrase!("fish size", "물고기의 크기"));
    // Not "meal": the last round finds none.
    scene.set_rounds(phrase!("search", "사냥"), |n| text!("search {n}", "{n}번째 사냥"));
    scene
}

pub(crate) fn start(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) -> Text {
    draw(frame, sea, shark);
    let (size, cell, fish) = (shark.size, shark.cell, fish_left(sea));
    text!(
        "a shark of size {size} is on {cell}, with {fish} fish in the sea",
        "크기가 {size}인 아기 상어가 {cell} 칸에 있고, 물고기는 {fish}마리입니다"
    )
}

pub(crate) fn hunt(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark, hunt: &Hunt) -> Text {
    draw(frame, sea, shark);
    for (&to, &from) in hunt.way_back.iter().tuple_windows() {
        let heading = Heading::SIDES.into_iter().find(|&heading| from.step(heading) == to);
        if from != shark.cell {
            frame.mark(WAY.at(from).toward(heading.expect("a way goes from side to side")));
        }
    }
    frame.mark(TARGET.at(hunt.target));
    hunt.rivals.iter().for_each(|&rival| frame.mark(RIVAL.at(rival)));
    let (target, steps) = (hunt.target, hunt.steps);
    match hunt.rivals.len() + 1 {
        1 => text!(steps =>
            "the nearest prey is on {target}, 1 step away",
            "the nearest prey is on {target}, {steps} steps away",
            "먹을 수 있는 가장 가까운 물고기는 {steps}칸 떨어진 {target} 칸에 있습니다"
        ),
        prey => text!(steps =>
            "{prey} prey are 1 step away, and {target} wins the tie",
            "{prey} prey are {steps} steps away, and {target} wins the tie",
            "먹을 수 있는 물고기 {prey}마리가 똑같이 {steps}칸 떨어져 있고, 그중 {target} 칸을 고릅니다"
        ),
    }
}

pub(crate) fn eat(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark, fish: i64) -> Text {
    draw(frame, sea, shark);
    let Shark { cell, size, meals, .. } = *shark;
    text!(
        "the shark eats the fish of size {fish} on {cell}, which makes {meals} eaten at this size; it takes {size} to grow",
        "아기 상어가 {cell} 칸에서 크기가 {fish}인 물고기를 먹어, 커지는 데 필요한 {size}마리 중 {meals}마리를 먹었습니다"
    )
}

pub(crate) fn grow(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) -> Text {
    draw(frame, sea, shark);
    let Shark { size, meals, .. } = *shark;
    text!(
        "the shark grows to size {size}, with its count of meals at {meals}",
        "아기 상어의 크기는 이제 {size}이고, 먹은 수는 {meals}마리부터 셉니다"
    )
}

pub(crate) fn stop(
    frame: &mut Sketch,
    sea: &Board<i64>,
    shark: &Shark,
    walled_off: &[Cell],
) -> Text {
    draw(frame, sea, shark);
    walled_off.iter().for_each(|&fish| frame.mark(WALLED_OFF.at(fish)));
    let clock = shark.clock;
    match walled_off.len() {
        0 => text!(
            "no fish that it could eat is left, so the clock stops at {clock}",
            "먹을 수 있는 물고기가 남지 않아 {clock}초에서 끝납니다"
        ),
        prey => text!(prey =>
            "1 fish that it could eat is walled off, so the clock stops at {clock}",
            "{prey} fish that it could eat are walled off, so the clock stops at {clock}",
            "먹을 수 있는 물고기 {prey}마리에게 가는 길이 막혀 {clock}초에서 끝납니다"
        ),
    }
}

fn draw(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) {
    frame.board(&sea.map(|&fish| (fish != EMPTY).then_some(fish)));
    frame.mark(SHARK.at(shark.cell).numbered(shark.size));
    frame.total_named(phrase!("clock", "걸린 시간"), shark.clock);
    frame.total_named(phrase!("size", "크기"), shark.size);
    frame.total_named(phrase!("meals at this size", "이 크기에서 먹은 수"), shark.meals);
    frame.total_named(phrase!("fish left", "남은 물고기"), fish_left(sea));
}

fn fish_left(sea: &Board<i64>) -> i64 {
    sea.values().iter().filter(|&&fish| fish != EMPTY).count() as i64
}
