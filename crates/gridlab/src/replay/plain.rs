//! A replay as plain text, for a pipe or a file.

use std::io::{self, Write};

use itertools::Itertools;

use super::area::Area;
use super::line::{Line, PLAIN};
use super::moment::Moment;
use super::panel::{Panel, Widths};
use super::{Replay, words};
use crate::output;

/// A board with more cells is shown through a window.
const MOST_CELLS: i64 = 64 * 64;
/// The window's least and greatest side.
const WINDOW: (i64, i64) = (5, 16);
/// How many crowded cells are spelled out under a board.
const MOST_CROWDS: usize = 16;

/// Prints the steps from `first` on.
pub fn write(replay: &Replay, first: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} · {}", words::title(replay), replay.input_name)?;
    for mistake in &replay.mistakes {
        writeln!(out, "{}", output::paragraph(&format!("{}: ", mistake.name), mistake.wrong))?;
        writeln!(out, "{}", output::paragraph("The rule: ", mistake.right))?;
    }
    if let Some(verdict) = words::verdict(replay) {
        writeln!(out, "{}\n{verdict}", words::outcomes(replay))?;
    }
    writeln!(out, "{}", words::legend(replay))?;
    if replay.scene().rows * replay.scene().cols > MOST_CELLS {
        writeln!(out, "The board is large, so each step shows only the cells round its changes.")?;
    }
    if first > 0 {
        writeln!(out, "Earlier steps are left out; --round 0 shows them.")?;
    }

    let mut moment = Moment::new(replay, first);
    for step in first..=replay.last() {
        moment.seek(step);
        write_step(&moment, out)?;
    }
    writeln!(out, "\n{}", words::outcomes(replay))
}

fn write_step(moment: &Moment, out: &mut dyn Write) -> io::Result<()> {
    let replay = moment.replay;
    let (extent, paired) = (moment.extent(), replay.runs.len() > 1);
    let window = window(moment, extent);
    write!(out, "\n== {}", words::place(replay, moment.step()))?;
    if window != extent {
        write!(out, " ({})", words::window(replay, window))?;
    }
    writeln!(
        out,
        "{}",
        if replay.steps[moment.step()].differs { ": the runs differ" } else { "" }
    )?;
    for (side, name) in moment.sides().zip(words::RUN_NAMES) {
        if paired {
            write!(out, "{name:8}  {}", words::caption(&side))?;
        } else {
            write!(out, "{}", side.frame.caption)?;
        }
        match words::totals(&side) {
            totals if totals.is_empty() => writeln!(out)?,
            totals => writeln!(out, " [{totals}]")?,
        }
    }

    let panels = Panel::all(moment, window);
    let widths = panels.iter().map(Panel::widths).fold(Widths::default(), Widths::max);
    let mut blocks = panels.iter().map(|panel| panel.lines(widths)).collect_vec();
    for ((block, panel), name) in blocks.iter_mut().zip(&panels).zip(words::RUN_NAMES) {
        if paired {
            block.insert(0, Line::new(PLAIN, name));
        }
        let crowds = panel.crowds();
        block.extend(crowds.iter().take(MOST_CROWDS).map(|crowd| Line::new(PLAIN, crowd)));
        if crowds.len() > MOST_CROWDS {
            let rest = format!("and {} more; --json has them all", crowds.len() - MOST_CROWDS);
            block.push(Line::new(PLAIN, &rest));
        }
    }
    let pitch = blocks[0].iter().map(Line::width).max().unwrap_or(0) + 4;
    Line::beside(&blocks, pitch).iter().try_for_each(|line| writeln!(out, "{line}"))
}

fn window(moment: &Moment, extent: Area) -> Area {
    let (scene, (least, most)) = (moment.replay.scene(), WINDOW);
    if scene.rows * scene.cols <= MOST_CELLS {
        return extent;
    }
    match moment.action(most, most) {
        Some(it) => extent.window(it.middle(), it.height().max(least), it.width().max(least)),
        None => extent.window(extent.first, most, most),
    }
}
