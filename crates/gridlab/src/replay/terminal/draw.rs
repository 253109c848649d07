//! Lays the viewer out on a screen: what happened, the boards, then the legend and the timeline.

use anstyle::Style;
use itertools::Itertools;
use lab_kit::Blanks;

use super::viewer::{KEYS, Viewer};
use crate::output::{BAD, BOLD, CAUTION, DIM, GOOD};
use crate::replay::area::Area;
use crate::replay::line::{Line, PLAIN};
use crate::replay::panel::{self, Panel};
use crate::replay::words;

/// The columns between two runs.
const GAP: usize = 2;
/// The lines that the boards get before any goes to the legend or the mistake's sentences.
const LEAST_BOARD: usize = 6;

/// Exactly `height` lines.
pub fn screen(viewer: &mut Viewer, (width, height): (usize, usize)) -> Vec<Line> {
    let replay = viewer.moment.replay;
    let pitch = width / replay.runs.len();
    let mut head = heading(viewer, width);
    let mut legend = Line::wrapped(DIM, &words::legend(replay), width);
    let story = story(viewer, pitch);
    if head.len() + story.len() + legend.len() + 2 + LEAST_BOARD > height {
        head.truncate(1);
        legend.clear();
    }
    let room = height.saturating_sub(head.len() + story.len() + legend.len() + 2);

    let mut lines = head;
    if viewer.shows_keys {
        lines.push(Line::default());
        lines.extend(KEYS.map(|(key, does)| Line::new(PLAIN, &format!("  {key:10}{does}"))));
    } else {
        lines.extend(story);
        lines.extend(boards(viewer, pitch, room));
    }
    lines.resize(height.saturating_sub(legend.len() + 2), Line::default());
    lines.extend(legend);
    lines.extend([timeline(viewer, width), status(viewer)]);
    lines.truncate(height);
    lines
}

fn heading(viewer: &Viewer, width: usize) -> Vec<Line> {
    let replay = viewer.moment.replay;
    let mut title = Line::new(BOLD, &words::title(replay));
    title.push(DIM, &format!(" · {}", replay.input_name));
    let mut lines = vec![title];
    for mistake in &replay.mistakes {
        lines.extend(Line::wrapped(PLAIN, &format!("{}: {}", mistake.name, mistake.wrong), width));
        lines.extend(Line::wrapped(PLAIN, &format!("The rule: {}", mistake.right), width));
    }
    lines.extend(words::verdict(replay).iter().flat_map(|it| Line::wrapped(CAUTION, it, width)));
    lines.push(Line::default());
    lines
}

/// Each run's name, end and caption, in the same number of lines whenever that is enough.
fn story(viewer: &Viewer, pitch: usize) -> Vec<Line> {
    let runs = &viewer.moment.replay.runs;
    let names: &[(&str, Style)] =
        if runs.len() > 1 { &[("right", GOOD), ("mistaken", BAD)] } else { &[("this", BOLD)] };
    let width = pitch.saturating_sub(GAP);
    let blocks = viewer.moment.sides().zip(runs).zip(names).map(|((side, run), (name, style))| {
        let ending = format!("{name} run {}", words::outcome(&run.outcome));
        let totals = Some(words::totals(&side)).filter(|totals| !totals.is_empty());
        let caption =
            words::caption(&side) + &totals.map_or(String::new(), |it| format!(" [{it}]"));
        let mut lines = [(*style, ending), (PLAIN, caption)]
            .iter()
            .flat_map(|(style, prose)| Line::wrapped(*style, prose, width))
            .collect_vec();
        lines.resize(lines.len().max(2 + runs.len()), Line::default());
        lines
    });
    Line::beside(&blocks.collect_vec(), pitch)
}

/// At most `room` lines. The last says which part of the board they show, unless it is all.
fn boards(viewer: &mut Viewer, pitch: usize, room: usize) -> Vec<Line> {
    let (replay, extent) = (viewer.moment.replay, viewer.moment.extent());
    // Wider cells mean fewer of them, so this ends as soon as the widths stop growing.
    let panels = loop {
        viewer.window = window(viewer, pitch, room.saturating_sub(2));
        let panels = Panel::all(&viewer.moment, viewer.window);
        let widths = panels.iter().map(Panel::widths).fold(viewer.widths, panel::Widths::max);
        if widths.cell() == viewer.widths.cell() {
            break panels;
        }
        viewer.widths = widths;
    };
    let blocks = panels.iter().map(|panel| {
        let mut lines = panel.lines(viewer.widths);
        let (crowds, width) = (panel.crowds(), pitch.saturating_sub(GAP));
        lines.extend(crowds.iter().flat_map(|crowd| Line::wrapped(PLAIN, crowd, width)));
        lines
    });
    let mut lines = Line::beside(&blocks.collect_vec(), pitch);
    lines.truncate(room.saturating_sub(1));
    if viewer.window.union(extent) != viewer.window {
        let keys = if viewer.follows { "h j k l scroll" } else { "f follows the action" };
        lines.push(Line::new(DIM, &format!("{} · {keys}", words::window(replay, viewer.window))));
    }
    lines
}

/// The part of the board that fits, moved only if the action has left it.
fn window(viewer: &Viewer, pitch: usize, lines: usize) -> Area {
    let (moment, scene) = (&viewer.moment, viewer.moment.replay.scene());
    let whole = match scene.blanks {
        Blanks::Absent => moment.extent(),
        _ => moment.extent().union(Area::board(scene, scene.margin)),
    };
    let height = (lines / if scene.walls.is_empty() { 1 } else { 2 }) as i64;
    let height =
        if whole.height() as usize + scene.walls.len() <= lines { whole.height() } else { height };
    let width = (pitch.saturating_sub(panel::gutter(scene) + 1) / viewer.widths.cell()) as i64;
    let kept = whole.window(viewer.window.middle(), height, width);
    match moment.action(height, width) {
        Some(action) if viewer.follows && kept.union(action) != kept => {
            whole.window(action.middle(), height, width)
        }
        _ => kept,
    }
}

/// Heavy where the runs differ.
fn timeline(viewer: &Viewer, width: usize) -> Line {
    let (steps, step) = (&viewer.moment.replay.steps, viewer.moment.step());
    let place = |step: usize| step * (width - 1) / (steps.len() - 1).max(1);
    let mut line = Line::default();
    for column in 0..width {
        let first = column * steps.len() / width;
        let span = &steps[first..((column + 1) * steps.len() / width).max(first + 1)];
        match span.iter().any(|step| step.differs) {
            _ if column == place(step) => line.push(BOLD, "●"),
            true => line.push(BAD, "━"),
            false => line.push(DIM, "─"),
        }
    }
    line
}

fn status(viewer: &Viewer) -> Line {
    let (replay, step) = (viewer.moment.replay, viewer.moment.step());
    if let Some(complaint) = &viewer.complaint {
        return Line::new(CAUTION, complaint);
    }
    if !viewer.typed.is_empty() {
        return Line::new(BOLD, &format!("go to {} {}_", replay.scene().round_word, viewer.typed));
    }
    let mut line = Line::new(BOLD, &words::place(replay, step));
    line.push(PLAIN, &format!(" ({step}/{})  ", replay.last()));
    let play = if viewer.playing { "pause" } else { "play" };
    line.push(DIM, &format!("←→ step  Space {play} {}/s  ? keys  q quit", viewer.speed()));
    line
}
