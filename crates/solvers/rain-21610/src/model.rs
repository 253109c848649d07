//! The rules word for word, with the known mistakes as switches.

use itertools::{chain, Itertools};
use lab_kit::{Board, Cell, Halt, Heading, Phase};

use crate::state::{name, total, Case};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    ExclusionAppliedToCopying "exclusion-applied-to-copying"
        wrong: "A cloud that lands where one stood before the drift copies no water."
               "이동하기 전에 구름이 있던 칸에 도착한 구름은 물복사를 하지 않습니다."
        right: "Every cell that was rained on copies; only evaporation leaves cells out."
               "비가 내린 칸은 모두 물복사를 하고, 칸을 제외하는 것은 구름이 생길 때뿐입니다."
    DiagonalsWrap "diagonals-wrap"
        wrong: "Copying looks across the edges of the board."
               "물복사를 할 때 경계 너머의 칸도 셉니다."
        right: "Only the drift wraps, so a corner has one diagonal neighbour."
               "경계를 넘는 것은 구름의 이동뿐이므로, 모서리 칸의 대각선 칸은 하나입니다."
    CopyingFromStaleAmounts "copying-from-stale-amounts"
        wrong: "Copying counts the neighbours that were wet before the rain."
               "물복사를 할 때 비가 내리기 전에 물이 있던 칸만 셉니다."
        right: "All the rain falls first, so a cell that it has just wetted counts."
               "비가 먼저 모두 내리므로, 방금 비를 맞은 칸도 셉니다."
    WrongCellsExcluded "wrong-cells-excluded"
        wrong: "Evaporation leaves out the cells that the clouds started from."
               "구름을 만들 때 구름이 출발한 칸을 제외합니다."
        right: "Evaporation leaves out the cells that the clouds landed on."
               "구름을 만들 때는 구름이 도착한 칸을 제외합니다."
    MarksNeverCleared "marks-never-cleared"
        wrong: "A cell that was ever rained on never evaporates again."
               "한 번이라도 비가 내린 칸에는 다시 구름이 생기지 않습니다."
        right: "Only the cells rained on in this command are left out."
               "이번 명령에서 비가 내린 칸만 제외합니다."
    NothingExcluded "nothing-excluded"
        wrong: "The cells that were just rained on evaporate too."
               "방금 비가 내린 칸에도 구름이 생깁니다."
        right: "No cloud forms where one has just vanished."
               "구름이 방금 사라진 칸에는 구름이 생기지 않습니다."
    StrictThreshold "strict-threshold"
        wrong: "A cell needs more than 2 to evaporate."
               "물이 2보다 많아야 구름이 생깁니다."
        right: "A cell with exactly 2 evaporates too."
               "물이 정확히 2인 칸에도 구름이 생깁니다."
    LastEvaporationSkipped "last-evaporation-skipped"
        wrong: "The last command stops before evaporation."
               "마지막 명령에서는 구름을 만들지 않고 끝냅니다."
        right: "The last command evaporates too, and the water in its clouds is not counted."
               "마지막 명령에서도 구름이 생기고, 그 구름이 가져간 물은 세지 않습니다."
    StartingCloudsReturn "starting-clouds-return"
        wrong: "The four starting cells get a free cloud after every command."
               "명령이 끝날 때마다 처음의 네 칸에 구름을 그냥 추가합니다."
        right: "The four starting clouds appear once; later ones come only from evaporation."
               "처음의 구름 네 개는 한 번만 생기고, 그 뒤의 구름은 물이 줄어들며 생긴 것뿐입니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut water = case.water.clone();
    let n = water.rows();
    let starting = [(n - 1, 1), (n - 1, 2), (n, 1), (n, 2)].map(|(row, col)| Cell::new(row, col));
    let mut clouds = starting.to_vec();
    run.scene(|| picture::scene(n));
    run.phase(0, Phase::START, |frame| picture::start(frame, &water, &clouds));
    run.state(|state| name(state, &water, &clouds));

    let mut excluded = water.map(|_| false);
    for (round, &command) in (1..).zip(&case.commands) {
        // Each cloud looks along four diagonals, and each cell may form a new one.
        run.work(4 * clouds.len() + water.values().len());
        let drifted = |cloud: &Cell| water.wrap(cloud.go(command.heading(), command.s));
        let landed = clouds.iter().map(drifted).collect_vec();
        run.phase(round, phases::DRIFT, |frame| picture::drift(frame, &water, &landed, command));
        run.state(|state| name(state, &water, &landed));

        let stale = run.makes(CopyingFromStaleAmounts).then(|| water.clone());
        landed.iter().for_each(|&cell| water[cell] += 1);
        run.phase(round, phases::RAIN, |frame| picture::rain(frame, &water, &landed));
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
        run.phase(round, phases::COPY, |frame| picture::copy(frame, &water, &copying, copied));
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
        run.phase(round, phases::EVAPORATE, |frame| {
            picture::evaporate(frame, &water, &landed, &clouds)
        });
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
