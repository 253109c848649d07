//! The rules word for word, with the known mistakes as switches.

use itertools::{chain, Itertools};
use lab_kit::{Board, Cell, Halt, Heading};

use crate::picture;
use crate::state::{name, total, Case};
use Mistake::*;

lab_kit::mistakes! {
    ExclusionAppliedToCopying "exclusion-applied-to-copying"
        wrong: "A cloud that lands where one stood before the drift copies no water."
        right: "Every cell that was rained on copies; only evaporation leaves cells out."
    DiagonalsWrap "diagonals-wrap"
        wrong: "Copying looks across the edges of the board."
        right: "Only the drift wraps, so a corner has one diagonal neighbour."
    CopyingFromStaleAmounts "copying-from-stale-amounts"
        wrong: "Copying counts the neighbours that were wet before the rain."
        right: "All the rain falls first, so a cell that it has just wetted counts."
    WrongCellsExcluded "wrong-cells-excluded"
        wrong: "Evaporation leaves out the cells that the clouds started from."
        right: "Evaporation leaves out the cells that the clouds landed on."
    MarksNeverCleared "marks-never-cleared"
        wrong: "A cell that was ever rained on never evaporates again."
        right: "Only the cells rained on in this command are left out."
    NothingExcluded "nothing-excluded"
        wrong: "The cells that were just rained on evaporate too."
        right: "No cloud forms where one has just vanished."
    StrictThreshold "strict-threshold"
        wrong: "A cell needs more than 2 to evaporate."
        right: "A cell with exactly 2 evaporates too."
    LastEvaporationSkipped "last-evaporation-skipped"
        wrong: "The last command stops before evaporation."
        right: "The last command evaporates too, and the water in its clouds is not counted."
    StartingCloudsReturn "starting-clouds-return"
        wrong: "The four starting cells get a free cloud after every command."
        right: "The four starting clouds appear once; later ones come only from evaporation."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut water = case.water.clone();
    let n = water.rows();
    let starting = [(n - 1, 1), (n - 1, 2), (n, 1), (n, 2)].map(|(row, col)| Cell::new(row, col));
    let mut clouds = starting.to_vec();
    run.scene(|| picture::scene(n));
    run.frame(0, "start", |frame| picture::start(frame, &water, &clouds));
    run.state(|state| name(state, &water, &clouds));

    let mut excluded = water.map(|_| false);
    for (round, &command) in (1..).zip(&case.commands) {
        // Each cloud looks along four diagonals, and each cell may form a new one.
        run.work(4 * clouds.len() + water.values().len());
        let drifted = |cloud: &Cell| water.wrap(cloud.go(command.heading(), command.s));
        let landed = clouds.iter().map(drifted).collect_vec();
        run.frame(round, "drift", |frame| picture::drift(frame, &water, &landed, command));
        run.state(|state| name(state, &water, &landed));

        let stale = run.makes(CopyingFromStaleAmounts).then(|| water.clone());
        landed.iter().for_each(|&cell| water[cell] += 1);
        run.frame(round, "rain", |frame| picture::rain(frame, &water, &landed));
        run.state(|state| name(state, &water, &landed));

        let mut copying = landed.clone();
        if run.makes(ExclusionAppliedToCopying) {
            // `clouds` is in reading order.
            copying.retain(|cell| clouds.binary_search(cell).is_err());
        }
        let mut copied = 0;
        for &cell in &copying {
            let gain = wet_diagonals(stale.as_ref().unwrap_or(&water), cell, run);
            water[cell] += gain;
            copied += gain;
        }
        run.frame(round, "copy", |frame| picture::copy(frame, &water, &copying, copied));
        run.state(|state| name(state, &water, &landed));

        if run.makes(LastEvaporationSkipped) && round == case.commands.len() as i64 {
            break;
        }
        if !run.makes(MarksNeverCleared) {
            excluded = water.map(|_| false);
        }
        if !run.makes(NothingExcluded) {
            let cells = if run.makes(WrongCellsExcluded) { &clouds } else { &landed };
            cells.iter().for_each(|&cell| excluded[cell] = true);
        }
        clouds = evaporate(&mut water, &excluded, run);
        run.frame(round, "evaporate", |frame| picture::evaporate(frame, &water, &landed, &clouds));
        run.state(|state| name(state, &water, &clouds));
        if run.makes(StartingCloudsReturn) {
            clouds = chain(clouds, starting).sorted().dedup().collect();
        }
    }
    Ok(total(&water).to_string())
}

fn wet_diagonals(water: &Board<i64>, cell: Cell, run: &Run) -> i64 {
    use Heading::*;
    let is_wet = |&heading: &Heading| {
        let beside = cell.step(heading);
        let beside = if run.makes(DiagonalsWrap) { water.wrap(beside) } else { beside };
        water.get(beside).is_some_and(|&amount| amount > 0)
    };
    [NorthEast, SouthEast, SouthWest, NorthWest].into_iter().filter(is_wet).count() as i64
}

/// Returns the new clouds.
fn evaporate(water: &mut Board<i64>, excluded: &Board<bool>, run: &Run) -> Vec<Cell> {
    let needed = if run.makes(StrictThreshold) { 3 } else { 2 };
    let clouds = water.cells().filter(|&cell| !excluded[cell] && water[cell] >= needed);
    let clouds = clouds.collect_vec();
    clouds.iter().for_each(|&cell| water[cell] -= 2);
    clouds
}
