//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{count, Cell, Heading, Layout, Look, Piece, Scene, Sketch};

use crate::state::{self, Averaged, Command, Discs};

static TURN: Piece = Piece::new("turning disc", '*', Look::Arrow);
static MATCH: Piece = Piece::new("just erased", 'x', Look::Outline);

pub(crate) fn scene(discs: &Discs) -> Scene {
    let mut scene = Scene::new(discs.rows(), discs.cols(), "number");
    scene.layout = Layout::Rings;
    scene.round_word = "command";
    scene
}

pub(crate) fn start(frame: &mut Sketch, discs: &Discs) -> String {
    draw(frame, discs);
    format!("{} discs of {} numbers", discs.rows(), discs.cols())
}

pub(crate) fn rotate(
    frame: &mut Sketch,
    discs: &Discs,
    turning: &[i64],
    command: Command,
) -> String {
    draw(frame, discs);
    let (heading, way) = if command.clockwise {
        (Heading::East, "clockwise")
    } else {
        (Heading::West, "anticlockwise")
    };
    turning.iter().for_each(|&disc| frame.mark(TURN.at(Cell::new(disc, 1)).toward(heading)));
    let which = match turning {
        [disc] => format!("disc {disc} turns"),
        [first, second, _, _, .., last] => format!("discs {first}, {second}, …, {last} turn"),
        _ => format!("discs {} turn", turning.iter().join(", ")),
    };
    format!("{which} {} {way}", count(command.k, "place", "places"))
}

pub(crate) fn erase(frame: &mut Sketch, discs: &Discs, matched: &[Cell]) -> String {
    draw(frame, discs);
    matched.iter().for_each(|&place| frame.mark(MATCH.at(place)));
    format!("{} numbers equal a neighbour and are erased", matched.len())
}

pub(crate) fn mean(frame: &mut Sketch, discs: &Discs, step: &Averaged) -> String {
    draw(frame, discs);
    if step.count == 0 {
        return "no number is left, so nothing happens".into();
    }
    let (fall, rise) =
        (count(step.fell, "number falls", "numbers fall"), count(step.rose, "rises", "rise"));
    format!("mean {}/{}: {fall}, {rise}", step.sum, step.count)
}

fn draw(frame: &mut Sketch, discs: &Discs) {
    frame.board(discs);
    frame.total("sum", state::sum(discs));
}
