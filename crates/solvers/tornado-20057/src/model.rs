//! The rules word for word, with the known mistakes as switches.

use lab_kit::{spiral, Board, Cell, Halt, Heading};

use crate::picture;
use crate::state::{centre, name, Case, Step};
use Mistake::*;

lab_kit::mistakes! {
    Alpha55 "alpha-55"
        wrong: "The cell ahead gains 55% of the heap, rounded down."
        right: "The cell ahead gains all that the nine rounded shares leave over."
    Overwrite "overwrite"
        wrong: "A share replaces the sand on its cell."
        right: "A share is added to the sand already there."
    AlphaNotLost "alpha-not-lost"
        wrong: "The remainder is not counted when it falls off the grid."
        right: "The remainder counts as lost too when the cell ahead is off the grid."
    NextHeading "next-heading"
        wrong: "At a turn, sand scatters along the heading of the next step."
        right: "Sand scatters along the step just made; turn only afterwards."
    Alpha45Once "alpha-45-once"
        wrong: "The cell ahead gains the heap less 45% of it, rounded once."
        right: "Round each of the nine shares down on its own, and subtract their sum."
    AlphaInsideOnly "alpha-inside-only"
        wrong: "Only the shares that land on the grid are taken off the remainder."
        right: "All nine shares are taken off the remainder, wherever they land."
    RoundNearest "round-nearest"
        wrong: "Shares are rounded to the nearest whole number."
        right: "Every share is rounded down."
    SinglePrecision "single-precision"
        wrong: "Ratios are 32-bit floats, so some whole shares come out 1 too small."
        right: "Use integers: a share is heap × percent / 100."
    NoLastLeg "no-last-leg"
        wrong: "The tornado stops before the top row."
        right: "A last leg of N - 1 steps runs along the top row into (1, 1)."
    VerticalFlipped "vertical-flipped"
        wrong: "The patterns for moving up and moving down are swapped."
        right: "In every heading the remainder lands just beyond the cell entered."
    NegativeWrap "negative-wrap"
        wrong: "Sand that flies off the top or the left comes back on the other side."
        right: "Sand off any edge is lost; in Python a negative index wraps and raises no error."
}

type Run = lab_kit::Run<Mistake>;

/// The nine shares, as (cells ahead, cells to the left, percent) from the cell entered.
const SHARES: [(i64, i64, i64); 9] = [
    (2, 0, 5),
    (1, 1, 10),
    (1, -1, 10),
    (0, 1, 7),
    (0, -1, 7),
    (0, 2, 2),
    (0, -2, 2),
    (-1, 1, 1),
    (-1, -1, 1),
];

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut sand = case.sand.clone();
    let mut path = spiral(sand.rows());
    run.scene(|| picture::scene(&sand, &path));
    run.frame(0, "start", |frame| picture::start(frame, &sand));
    run.state(|state| name(state, &sand, centre(sand.rows()), 0));

    if run.makes(NoLastLeg) {
        path.truncate(path.len() - (sand.rows() as usize - 1));
    }
    let mut lost = 0;
    for (index, &(mut heading, entered)) in path.iter().enumerate() {
        if run.makes(NextHeading) {
            heading = path.get(index + 1).map_or(heading, |&(next, _)| next);
        }
        if run.makes(VerticalFlipped) && matches!(heading, Heading::North | Heading::South) {
            heading = heading.back();
        }
        let step = scatter(&mut sand, entered, heading, run);
        run.work(step.flights.len());
        lost += step.lost;
        run.frame(index as i64 + 1, "scatter", |frame| picture::scatter(frame, &sand, &step, lost));
        run.state(|state| name(state, &sand, entered, lost));
    }
    Ok(lost.to_string())
}

fn scatter(sand: &mut Board<i64>, entered: Cell, heading: Heading, run: &Run) -> Step {
    let heap = std::mem::take(&mut sand[entered]);
    let target = |ahead, left| {
        let cell = entered.go(heading, ahead).go(heading.left(), left);
        let from_the_end = |index: i64| if index < 1 { index + sand.rows() } else { index };
        if run.makes(NegativeWrap) {
            Cell::new(from_the_end(cell.row), from_the_end(cell.col))
        } else {
            cell
        }
    };
    let shares =
        SHARES.map(|(ahead, left, percent)| (target(ahead, left), share(heap, percent, run)));

    let counted =
        shares.iter().filter(|&&(cell, _)| sand.contains(cell) || !run.makes(AlphaInsideOnly));
    let alpha = match () {
        () if run.makes(Alpha55) => share(heap, 55, run),
        () if run.makes(Alpha45Once) => heap - share(heap, 45, run),
        () => heap - counted.map(|(_, amount)| amount).sum::<i64>(),
    };
    let beyond = target(1, 0);
    let alpha = if run.makes(AlphaNotLost) && !sand.contains(beyond) { 0 } else { alpha };

    let flights = std::array::from_fn(|index| *shares.get(index).unwrap_or(&(beyond, alpha)));
    let mut lost = 0;
    for (cell, amount) in flights {
        match sand.contains(cell) {
            true if run.makes(Overwrite) => sand[cell] = amount,
            true => sand[cell] += amount,
            false => lost += amount,
        }
    }
    Step { entered, heading, heap, flights, lost }
}

fn share(heap: i64, percent: i64, run: &Run) -> i64 {
    match () {
        () if run.makes(RoundNearest) => (heap * percent + 50) / 100,
        () if run.makes(SinglePrecision) => {
            (heap as f64 * f64::from(percent as f32 / 100.0)) as i64
        }
        () => heap * percent / 100,
    }
}
