//! The rules word for word, with the known mistakes as switches.

use std::cmp::Ordering;
use std::iter::successors;

use itertools::Itertools;
use lab_kit::{Cell, Halt, Phase};

use crate::state::{name, sum, Averaged, Case, Command, Discs};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    Powers "powers"
        wrong: "Discs x, x², x³, … turn."
               "x, x², x³, …번 원판을 회전시킵니다."
        right: "Every multiple of x turns: x, 2x, 3x, and so on."
               "번호가 x의 배수인 원판(x, 2x, 3x, …)이 모두 회전합니다."
    Doubling "doubling"
        wrong: "Discs x, 2x, 4x, 8x, … turn."
               "x, 2x, 4x, 8x, …번 원판을 회전시킵니다."
        right: "Every multiple of x turns, 3x and 5x included."
               "3x번과 5x번을 포함해, 번호가 x의 배수인 원판이 모두 회전합니다."
    MeanOfNothing "mean-of-nothing"
        wrong: "The program crashes when it takes the mean with no numbers left."
               "남은 수가 없는데 평균을 구하다가 런타임 에러가 납니다."
        right: "When no number is left, a command does nothing."
               "남은 수가 없으면 명령은 아무것도 바꾸지 않습니다."
    FlooredMean "floored-mean"
        wrong: "Numbers are compared with the mean rounded down."
               "소수점 아래를 버린 평균과 비교합니다."
        right: "The mean is exact: compare number × count with the sum."
               "평균은 정확한 값이어야 하므로, 수 × 개수를 합과 비교합니다."
        (remark: "CodeTree's retelling of this problem does round the mean down, so there this is \
                  no mistake."
                 "코드트리(CodeTree)의 같은 문제는 평균의 소수점 아래를 버리므로, 그쪽에서는 실수가 \
                  아닙니다.")
    EraseWhileScanning "erase-while-scanning"
        wrong: "A number and its equal neighbours are erased as soon as the scan meets them."
               "탐색 도중에 인접한 같은 수를 만나면 바로 지웁니다."
        right: "Find every number that has an equal neighbour first, then erase them together."
               "인접한 같은 수를 먼저 모두 찾은 다음 한꺼번에 지웁니다."
    EqualRises "equal-rises"
        wrong: "A number equal to the mean rises by 1."
               "평균과 같은 수에도 1을 더합니다."
        right: "A number equal to the mean stays as it is."
               "평균과 같은 수는 그대로 둡니다."
    MeanCountsErased "mean-counts-erased"
        wrong: "The sum is divided by N × M."
               "합을 N × M으로 나눕니다."
        right: "The mean is taken over the numbers that are left."
               "평균은 남아 있는 수만으로 구합니다."
    ErasedRise "erased-rise"
        wrong: "Erased places count as 0, so they rise to 1."
               "지워진 자리를 0으로 보고 1을 더합니다."
        right: "An erased place stays empty for good."
               "지워진 자리는 끝까지 비어 있습니다."
    ErasedMatch "erased-match"
        wrong: "Two erased places side by side count as a match, so the mean is skipped."
               "나란히 지워진 두 자리를 같은 수로 보아 평균 단계를 건너뜁니다."
        right: "An erased place matches nothing."
               "지워진 자리는 어느 것과도 같지 않습니다."
    OpenRing "open-ring"
        wrong: "Places 1 and M of a disc are not neighbours."
               "한 원판의 1번째 수와 M번째 수를 인접하지 않은 것으로 봅니다."
        right: "A disc is a ring, so place M touches place 1."
               "원판은 원형이므로 M번째 수는 1번째 수와 인접합니다."
    JoinedDiscs "joined-discs"
        wrong: "Discs 1 and N are neighbours."
               "1번 원판과 N번 원판을 인접한 것으로 봅니다."
        right: "Only places wrap round; the innermost and outermost discs do not touch."
               "양 끝이 이어지는 것은 한 원판 안에서뿐이고, 가장 안쪽 원판과 가장 바깥쪽 원판은 인접하지 않습니다."
    SwappedDirection "swapped-direction"
        wrong: "d = 0 turns anticlockwise."
               "d = 0일 때 반시계 방향으로 회전시킵니다."
        right: "d = 0 turns clockwise, which takes place j to j + k."
               "d = 0은 시계 방향이고, j번째 수가 j + k번째 자리로 갑니다."
    OnlyDiscX "only-disc-x"
        wrong: "Only disc x turns."
               "x번 원판만 회전시킵니다."
        right: "Disc x turns, and so does every multiple of x."
               "x번 원판뿐 아니라 번호가 x의 배수인 원판이 모두 회전합니다."
    AlwaysAverages "always-averages"
        wrong: "Numbers move toward the mean even after a command that erased some."
               "수를 지운 명령에서도 평균에 따라 수를 조정합니다."
        right: "The mean is used only when the command erased nothing."
               "평균에 따른 조정은 그 명령에서 지운 수가 없을 때만 합니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut discs = case.discs.map(|&number| Some(number));
    run.scene(|| picture::scene(&discs));
    run.phase(0, Phase::START, |frame| picture::start(frame, &discs));
    run.state(|state| name(state, &discs));

    for (round, &command) in (1..).zip(&case.commands) {
        // Turning, matching against four neighbours, and the mean.
        run.work(6 * discs.values().len());
        let turning = turning_discs(discs.rows(), command.x, run);
        let clockwise = command.clockwise != run.makes(SwappedDirection);
        let turn = if clockwise { command.k } else { -command.k };
        discs = rotated(&discs, &turning, turn);
        let command = Command { clockwise, ..command };
        run.phase(round, phases::ROTATE, |frame| picture::rotate(frame, &discs, &turning, command));
        run.state(|state| name(state, &discs));

        let matched = erase(&mut discs, run);
        if !matched.is_empty() {
            run.phase(round, phases::ERASE, |frame| picture::erase(frame, &discs, &matched));
            run.state(|state| name(state, &discs));
        }
        if matched.is_empty() || run.makes(AlwaysAverages) {
            let averaged = move_toward_mean(&mut discs, run)?;
            run.phase(round, phases::MEAN, |frame| picture::mean(frame, &discs, &averaged));
            run.state(|state| name(state, &discs));
        }
    }
    Ok(sum(&discs).to_string())
}

fn turning_discs(count: i64, x: i64, run: &Run) -> Vec<i64> {
    let next = |&disc: &i64| match () {
        () if run.makes(OnlyDiscX) => None,
        () if run.makes(Powers) => Some(disc * x),
        () if run.makes(Doubling) => Some(disc * 2),
        () => Some(disc + x),
    };
    successors(Some(x), next).take_while(|&disc| disc <= count).collect()
}

fn rotated(discs: &Discs, turning: &[i64], clockwise_by: i64) -> Discs {
    let mut after = discs.clone();
    for (&disc, col) in turning.iter().cartesian_product(1..=discs.cols()) {
        after[discs.wrap(Cell::new(disc, col + clockwise_by))] = discs[Cell::new(disc, col)];
    }
    after
}

/// Erases every number that has an equal neighbour, and returns their places.
fn erase(discs: &mut Discs, run: &Run) -> Vec<Cell> {
    let mut matched = Vec::new();
    for place in discs.cells() {
        if discs[place].is_none() && !run.makes(ErasedMatch) {
            continue;
        }
        let equal = neighbours(discs, place, run).filter(|&other| discs[other] == discs[place]);
        let equal = equal.collect_vec();
        if equal.is_empty() {
            continue;
        }
        matched.push(place);
        if run.makes(EraseWhileScanning) {
            discs[place] = None;
            equal.iter().for_each(|&other| discs[other] = None);
            matched.extend(equal);
        }
    }
    matched.iter().for_each(|&place| discs[place] = None);
    matched
}

fn neighbours<'a>(discs: &'a Discs, place: Cell, run: &'a Run) -> impl Iterator<Item = Cell> + 'a {
    place.sides().into_iter().filter_map(move |beside| {
        let joins_up =
            if beside.row == place.row { !run.makes(OpenRing) } else { run.makes(JoinedDiscs) };
        (discs.contains(beside) || joins_up).then(|| discs.wrap(beside))
    })
}

fn move_toward_mean(discs: &mut Discs, run: &Run) -> Result<Averaged, Halt> {
    let left = discs.values().iter().flatten().count() as i64;
    let count = if run.makes(MeanCountsErased) { discs.rows() * discs.cols() } else { left };
    if count == 0 && run.makes(MeanOfNothing) {
        return Err(Halt::Crash);
    }
    if left == 0 {
        return Ok(Averaged::default());
    }
    let mut step = Averaged { sum: sum(discs), count, fell: 0, rose: 0 };
    for place in discs.cells() {
        let Some(number) = discs[place].or(run.makes(ErasedRise).then_some(0)) else { continue };
        let against_mean = if run.makes(FlooredMean) {
            number.cmp(&(step.sum / count))
        } else {
            (number * count).cmp(&step.sum)
        };
        match against_mean {
            // Only a wrong mean takes a 1 down to 0, which some programs then treat as erased.
            Ordering::Greater if number == 1 => return Err(Halt::Unknown),
            Ordering::Greater => (discs[place], step.fell) = (Some(number - 1), step.fell + 1),
            Ordering::Equal if !run.makes(EqualRises) => {}
            _ => (discs[place], step.rose) = (Some(number + 1), step.rose + 1),
        }
    }
    Ok(step)
}
