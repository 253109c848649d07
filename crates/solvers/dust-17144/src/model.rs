//! The rules word for word, with the known mistakes as switches.

use itertools::{chain, Itertools};
use lab_kit::{Cell, Halt, Phase};

use crate::state::{name, total, Case, Room, PURIFIER};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    RemainderAssigned "remainder-assigned"
        wrong: "What a dusty cell keeps replaces what it received from above and from the left."
               "확산하고 남은 양을 대입해서, 위쪽과 왼쪽에서 받은 미세먼지를 덮어씁니다."
        right: "Add what a cell keeps to what it receives."
               "칸에 남은 양과 받은 양을 더합니다."
    PurifierSummed "purifier-summed"
        wrong: "The two -1 cells are part of the sum, which is 2 too low."
               "-1인 두 칸까지 더해서 합이 2만큼 작습니다."
        right: "The purifier's cells count as 0."
               "공기청정기가 있는 칸은 0으로 셉니다."
    NeverPurified "never-purified"
        wrong: "Dust that enters the purifier survives, as if it came out again in column 2."
               "공기청정기로 들어간 미세먼지가 없어지지 않고 2열로 다시 나옵니다."
        right: "Dust that enters the purifier is destroyed."
               "공기청정기로 들어간 미세먼지는 정화되어 없어집니다."
    SpreadInPlace "spread-in-place"
        wrong: "A share includes dust that the cell received in the same second."
               "같은 초에 받은 미세먼지까지 포함해서 확산할 양을 계산합니다."
        right: "All cells spread at once, from the amounts at the start of the second."
               "모든 칸이 그 초가 시작할 때의 양을 기준으로 동시에 확산합니다."
    SpreadsIntoPurifier "spreads-into-purifier"
        wrong: "Dust also spreads into the purifier, and vanishes there."
               "미세먼지가 공기청정기 칸으로도 확산해서 없어집니다."
        right: "The purifier takes no share; only the wind brings it dust."
               "공기청정기 칸으로는 확산하지 않고, 바람에 실려서만 들어갑니다."
    AlwaysFourShares "always-four-shares"
        wrong: "A cell loses four shares even beside a wall or the purifier."
               "벽이나 공기청정기 옆에서도 네 방향만큼 미세먼지를 뺍니다."
        right: "A cell loses only the shares that its neighbours receive."
               "인접한 칸이 실제로 받은 만큼만 뺍니다."
    LoopsBackward "loops-backward"
        wrong: "Both loops run backward."
               "두 바람이 모두 거꾸로 순환합니다."
        right: "The wind leaves the purifier to the right and comes back along column 1."
               "바람은 공기청정기의 오른쪽으로 나가서 1열을 따라 돌아옵니다."
    NoCleanAir "no-clean-air"
        wrong: "The cells to the right of the purifier pass their dust on and keep it too."
               "공기청정기 오른쪽 칸의 미세먼지를 옮긴 뒤에도 그 칸에 그대로 둡니다."
        right: "The purifier blows clean air, so those two cells become 0."
               "공기청정기에서는 깨끗한 바람이 나오므로 그 두 칸은 0이 됩니다."
    FiveStays "five-stays"
        wrong: "Only amounts above 5 spread."
               "양이 5보다 클 때만 확산합니다."
        right: "An amount of exactly 5 hands 1 to each neighbour."
               "양이 정확히 5여도 인접한 칸마다 1씩 확산합니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut room = case.room.map(|&value| (value != PURIFIER).then_some(value));
    let mut loops = loops(case);
    if run.makes(LoopsBackward) {
        loops.iter_mut().for_each(|cells| cells.reverse());
    }
    run.scene(|| picture::scene(case, &loops));
    run.phase(0, Phase::START, |frame| picture::start(frame, &room));
    run.state(|state| name(state, &room));

    let mut purified = 0;
    for second in 1..=case.seconds {
        // Each cell spreads to four sides.
        run.work(4 * room.values().len());
        let moved = spread(&mut room, run);
        run.phase(second, phases::SPREAD, |frame| picture::spread(frame, &room, moved, purified));
        run.state(|state| name(state, &room));
        let caught = loops.each_ref().map(|cells| blow(&mut room, cells, run));
        purified += caught.iter().sum::<i64>();
        run.phase(second, phases::BLOW, |frame| {
            picture::blow(frame, &room, &loops, caught, purified)
        });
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
