//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{count, Look, Piece, Scene, Sketch};

use crate::state::{schools, Hunt, School, Sea, Swim, SIDE};

static SHARK: Piece = Piece::new("shark", 'S', Look::Token)
    .with_icon("M3 17C5 9 11 4 19 3c-2 5-2 10 1 14zM1 19h22v2H1z");
static SMELL: Piece = Piece::new("smell, with its round", '~', Look::Token)
    .with_icon("M7 3c-6 7 2 9-3 18 9-8 0-11 3-18zm6 0c-6 7 2 9-3 18 9-8 0-11 3-18zm6 0c-6 7 2 9-3 18 9-8 0-11 3-18z");
static FISH: Piece = Piece::new("fish facing one way", 'f', Look::Arrow);
static ROUTE: Piece = Piece::new("the shark's route", '+', Look::Outline);

pub(crate) fn scene() -> Scene {
    Scene::new(SIDE, SIDE, "fish")
}

pub(crate) fn start(frame: &mut Sketch, sea: &Sea) -> String {
    draw(frame, sea);
    format!("{} fish, and the shark on {}", sea.total(), sea.shark)
}

pub(crate) fn swim(frame: &mut Sketch, sea: &Sea, swim: &Swim) -> String {
    draw(frame, sea);
    let groups = [
        (swim.straight, "fish swims straight on", "fish swim straight on"),
        (swim.turned, "fish turns and swims", "fish turn and swim"),
        (swim.trapped, "fish is trapped", "fish are trapped"),
    ];
    let groups = groups.into_iter().filter(|&(fish, ..)| fish > 0);
    groups.map(|(fish, one, many)| count(fish, one, many)).join(", ")
}

pub(crate) fn hunt(frame: &mut Sketch, sea: &Sea, hunt: &Hunt) -> String {
    draw(frame, sea);
    if hunt.route.is_empty() {
        return "the shark stays where it is".into();
    }
    hunt.route.iter().map(|&(_, cell)| cell).unique().for_each(|cell| frame.mark(ROUTE.at(cell)));
    let steps = hunt.route.iter().map(|&(heading, _)| heading).join(", ");
    format!("the shark goes {steps} and catches {} fish", hunt.caught)
}

pub(crate) fn fade(frame: &mut Sketch, sea: &Sea, smells: usize, round: i64) -> String {
    draw(frame, sea);
    format!("{} from round {round}", count(smells, "smell fades", "smells fade"))
}

pub(crate) fn copy(frame: &mut Sketch, sea: &Sea, recorded: &[School]) -> String {
    draw(frame, sea);
    let copies: i64 = recorded.iter().map(|&(.., count)| count).sum();
    format!("{} where the round began", count(copies, "copy appears", "copies appear"))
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
    frame.total("fish", sea.total());
}
