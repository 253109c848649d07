//! The sentences that every form of a replay shares.

use itertools::{Itertools, chain};
use lab_kit::{Halt, Layout, Look, Outcome, Palette, Piece};

use super::Replay;
use super::area::Area;
use super::moment::Side;
use super::panel::{CHANGED, DIFFERS};

pub const RUN_NAMES: [&str; 2] = ["right", "mistaken"];

pub fn title(replay: &Replay) -> String {
    format!("{} {}", replay.about.id(), replay.about.title)
}

/// "round 3, cool"
pub fn place(replay: &Replay, step: usize) -> String {
    match replay.lead(&replay.steps[step]) {
        frame if frame.round == 0 => frame.phase.into(),
        frame => format!("{} {}, {}", replay.scene().round_word, frame.round, frame.phase),
    }
}

/// What a run does in the end: "prints 30".
pub fn outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Answer(answer) => format!("prints {}", answer.lines().join(", then ")),
        Outcome::Halted(Halt::Crash) => "crashes".into(),
        Outcome::Halted(Halt::Endless) => "never ends".into(),
        Outcome::Halted(Halt::Unknown) => "has no foreseeable end".into(),
    }
}

pub fn outcomes(replay: &Replay) -> String {
    match &replay.runs.iter().map(|run| outcome(&run.outcome)).collect_vec()[..] {
        [right, mistaken] => format!("The right run {right}; the mistaken run {mistaken}."),
        only => format!("The run {}.", only[0]),
    }
}

/// Where two runs part, or that they do not. `None` for a single run.
pub fn verdict(replay: &Replay) -> Option<String> {
    (replay.runs.len() > 1).then(|| match replay.first_difference() {
        Some(step) => format!("The runs first differ at {}.", place(replay, step)),
        None if replay.outcomes_differ() => {
            "The runs agree at every step and differ only in how they end.".into()
        }
        None => "The runs never differ on this input.".into(),
    })
}

/// What a run did in this step.
pub fn caption(side: &Side) -> String {
    match side {
        Side { moves: true, frame, .. } => format!("{}: {}", frame.phase, frame.caption),
        Side { is_last: true, .. } => "(no more steps)".into(),
        _ => "(skips this phase)".into(),
    }
}

pub fn totals(side: &Side) -> String {
    side.frame.totals.iter().map(|(name, value)| format!("{name} {value}")).join(", ")
}

/// Which part of the board is shown.
pub fn window(replay: &Replay, window: Area) -> String {
    let (Area { first, last }, scene) = (window, replay.scene());
    let (rows, cols) = (scene.rows, scene.cols);
    let (top, bottom) = (first.row.clamp(1, rows), last.row.clamp(1, rows));
    let (left, right) = (first.col.clamp(1, cols), last.col.clamp(1, cols));
    format!("rows {top}-{bottom} of {rows}, columns {left}-{right} of {cols}")
}

/// What the signs in a text board mean.
pub fn legend(replay: &Replay) -> String {
    let scene = replay.scene();
    let numbers = match scene.palette {
        Palette::Terrain(kinds) => kinds
            .iter()
            .zip(0..)
            .map(|(kind, number)| format!("{} {}", scene.label(number), kind.0))
            .join(", "),
        _ => scene.quantity.into(),
    };
    let rings = scene.layout == Layout::Rings;
    let rings = if rings { "; row 1 is innermost, columns run clockwise" } else { "" };
    let piece = |piece: &&Piece| match piece.look {
        Look::Arrow => format!("arrow: {}", piece.name),
        _ => format!("{} {}", piece.glyph, piece.name),
    };
    chain!(
        [format!("cells: {numbers}{rings}"), format!("{CHANGED} changed")],
        (replay.runs.len() > 1).then(|| format!("{DIFFERS} differs")),
        replay.pieces.iter().map(piece),
        (!scene.walls.is_empty()).then(|| "┃ ━ wall".into()),
    )
    .join(" · ")
}
