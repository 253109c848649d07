//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{count, Board, Cell, Excuse, Heading, Look, Piece, Scene, Sketch};

use crate::state::{Hunt, Shark, EMPTY};

// Programs keep 0, 9 or the shark's size on its cell.
static SHARK: Piece = Piece::new("shark, with its size", 'S', Look::Token)
    .with_icon("M1 7l5 4 4-2 1-6 5 6c3 .5 5 2 7 4l-5 1 3 1.5-6 1.5-4 4v-4l-5-3-5 4 2-5.5z")
    .excusing(Excuse::WhileHere);
static WAY: Piece = Piece::new("shortest way", '*', Look::Arrow);
static TARGET: Piece = Piece::new("next meal", '!', Look::Outline);
static RIVAL: Piece = Piece::new("just as near", '=', Look::Outline);
static WALLED_OFF: Piece = Piece::new("walled-off prey", '?', Look::Outline);

pub(crate) fn scene(sea: &Board<i64>) -> Scene {
    let mut scene = Scene::new(sea.rows(), sea.cols(), "fish size");
    scene.round_word = "meal";
    scene
}

pub(crate) fn start(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) -> String {
    draw(frame, sea, shark);
    format!("a shark of size {} on {}, and {} fish", shark.size, shark.cell, fish_left(sea))
}

pub(crate) fn hunt(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark, hunt: &Hunt) -> String {
    draw(frame, sea, shark);
    for (&to, &from) in hunt.way_back.iter().tuple_windows() {
        let heading = Heading::SIDES.into_iter().find(|&heading| from.step(heading) == to);
        if from != shark.cell {
            frame.mark(WAY.at(from).toward(heading.expect("a way goes from side to side")));
        }
    }
    frame.mark(TARGET.at(hunt.target));
    hunt.rivals.iter().for_each(|&rival| frame.mark(RIVAL.at(rival)));
    let (target, steps) = (hunt.target, count(hunt.steps, "step", "steps"));
    match hunt.rivals.len() {
        0 => format!("the nearest prey is on {target}, {steps} away"),
        rivals => format!("{} prey are {steps} away, and {target} wins the tie", rivals + 1),
    }
}

pub(crate) fn eat(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark, fish: i64) -> String {
    draw(frame, sea, shark);
    format!(
        "it eats a fish of size {fish}: {} of the {} that it needs to grow",
        shark.meals, shark.size
    )
}

pub(crate) fn grow(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) -> String {
    draw(frame, sea, shark);
    format!("it grows to size {}, with its count of meals at {}", shark.size, shark.meals)
}

pub(crate) fn stop(
    frame: &mut Sketch,
    sea: &Board<i64>,
    shark: &Shark,
    walled_off: &[Cell],
) -> String {
    draw(frame, sea, shark);
    walled_off.iter().for_each(|&fish| frame.mark(WALLED_OFF.at(fish)));
    let reason = match walled_off.len() {
        0 => "no fish that it could eat is left".into(),
        prey => count(
            prey,
            "fish that it could eat is walled off",
            "fish that it could eat are walled off",
        ),
    };
    format!("{reason}, so the clock stops at {}", shark.clock)
}

fn draw(frame: &mut Sketch, sea: &Board<i64>, shark: &Shark) {
    frame.board(&sea.map(|&fish| (fish != EMPTY).then_some(fish)));
    frame.mark(SHARK.at(shark.cell).numbered(shark.size));
    frame.total("clock", shark.clock);
    frame.total("size", shark.size);
    frame.total("meals at this size", shark.meals);
    frame.total("fish left", fish_left(sea));
}

fn fish_left(sea: &Board<i64>) -> i64 {
    sea.values().iter().filter(|&&fish| fish != EMPTY).count() as i64
}
