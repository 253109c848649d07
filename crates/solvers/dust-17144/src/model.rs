//! The rules word for word, with the known mistakes as switches.

use itertools::{chain, Itertools};
use lab_kit::{Cell, Halt};

use crate::picture;
use crate::state::{name, total, Case, Room, PURIFIER};
use Mistake::*;

lab_kit::mistakes! {
    RemainderAssigned "remainder-assigned"
        wrong: "What a dusty cell keeps replaces what it received from above and from the left."
        right: "Add what a cell keeps to what it receives."
    PurifierSummed "purifier-summed"
        wrong: "The two -1 cells are part of the sum, which is 2 too low."
        right: "The purifier's cells count as 0."
    NeverPurified "never-purified"
        wrong: "Dust that enters the purifier survives, as if it came out again in column 2."
        right: "Dust that enters the purifier is destroyed."
    SpreadInPlace "spread-in-place"
        wrong: "A share includes dust that the cell received in the same second."
        right: "All cells spread at once, from the amounts at the start of the second."
    SpreadsIntoPurifier "spreads-into-purifier"
        wrong: "Dust also spreads into the purifier, and vanishes there."
        right: "The purifier takes no share; only the wind brings it dust."
    AlwaysFourShares "always-four-shares"
        wrong: "A cell loses four shares even beside a wall or the purifier."
        right: "A cell loses only the shares that its neighbours receive."
    LoopsBackward "loops-backward"
        wrong: "Both loops run backward."
        right: "The wind leaves the purifier to the right and comes back along column 1."
    NoCleanAir "no-clean-air"
        wrong: "The cells to the right of the purifier pass their dust on and keep it too."
        right: "The purifier blows clean air, so those two cells become 0."
    FiveStays "five-stays"
        wrong: "Only amounts above 5 spread."
        right: "An amount of exactly 5 hands 1 to each neighbour."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut room = case.room.map(|&value| (value != PURIFIER).then_some(value));
    let mut loops = loops(case);
    if run.makes(LoopsBackward) {
        loops.iter_mut().for_each(|cells| cells.reverse());
    }
    run.scene(|| picture::scene(case, &loops));
    run.frame(0, "start", |frame| picture::start(frame, &room));
    run.state(|state| name(state, &room));

    let mut purified = 0;
    for second in 1..=case.seconds {
        // Each cell spreads to four sides.
        run.work(4 * room.values().len());
        let moved = spread(&mut room, run);
        run.frame(second, "spread", |frame| picture::spread(frame, &room, moved, purified));
        run.state(|state| name(state, &room));
        let caught = loops.each_ref().map(|cells| blow(&mut room, cells, run));
        purified += caught.iter().sum::<i64>();
        run.frame(second, "blow", |frame| picture::blow(frame, &room, caught, purified));
        run.state(|state| name(state, &room));
    }
    let purifier = if run.makes(PurifierSummed) { 2 * PURIFIER } else { 0 };
    Ok((total(&room) + purifier).to_string())
}

/// The cells of the upper and the lower loop, in the order that dust visits them after the purifier.
pub(crate) fn loops(case: &Case) -> [Vec<Cell>; 2] {
    let (last_row, last_col) = (case.room.rows(), case.room.cols());
    let [upper, lower] = case.purifier().map(|cell| cell.row);
    let outward = [(1..=upper).rev().collect_vec(), (lower..=last_row).collect_vec()];
    outward.map(|rows| {
        let (near, between, far) = (rows[0], &rows[1..rows.len() - 1], rows[rows.len() - 1]);
        chain!(
            (2..=last_col).map(|col| Cell::new(near, col)),
            between.iter().map(|&row| Cell::new(row, last_col)),
            (1..=last_col).rev().map(|col| Cell::new(far, col)),
            between.iter().rev().map(|&row| Cell::new(row, 1)),
        )
        .collect()
    })
}

/// Returns how much dust reached another cell.
fn spread(room: &mut Room, run: &Run) -> i64 {
    let before = room.clone();
    let mut moved = 0;
    for cell in before.cells() {
        let (Some(at_start), Some(now)) = (before[cell], room[cell]) else { continue };
        let amount = if run.makes(SpreadInPlace) { now } else { at_start };
        let share = if amount == 5 && run.makes(FiveStays) { 0 } else { amount / 5 };
        let mut given = 0;
        for beside in cell.sides() {
            match room.get(beside) {
                Some(&Some(there)) => {
                    room[beside] = Some(there + share);
                    given += share;
                    moved += share;
                }
                Some(None) if run.makes(SpreadsIntoPurifier) => given += share,
                _ if run.makes(AlwaysFourShares) => given += share,
                _ => {}
            }
        }
        let forgets = amount > 0 && run.makes(RemainderAssigned);
        room[cell] = Some(if forgets { amount } else { now } - given);
    }
    moved
}

/// Moves the dust on one loop, and returns how much the purifier destroyed.
fn blow(room: &mut Room, cells: &[Cell], run: &Run) -> i64 {
    let amounts = cells.iter().filter_map(|&cell| room[cell]).collect_vec();
    for (&cell, &amount) in cells[1..].iter().zip(&amounts) {
        room[cell] = Some(amount);
    }
    let entering = amounts[amounts.len() - 1];
    let survives = if run.makes(NeverPurified) { entering } else { 0 };
    let stays = if run.makes(NoCleanAir) { amounts[0] } else { 0 };
    room[cells[0]] = Some(survives + stays);
    entering - survives
}
