//! The rules word for word, with the known mistakes as switches.

use std::cmp::Ordering;
use std::iter::successors;

use itertools::Itertools;
use lab_kit::{Cell, Halt};

use crate::picture;
use crate::state::{name, sum, Averaged, Case, Command, Discs};
use Mistake::*;

lab_kit::mistakes! {
    Powers "powers"
        wrong: "Discs x, x², x³, … turn."
        right: "Every multiple of x turns: x, 2x, 3x, and so on."
    Doubling "doubling"
        wrong: "Discs x, 2x, 4x, 8x, … turn."
        right: "Every multiple of x turns, 3x and 5x included."
    MeanOfNothing "mean-of-nothing"
        wrong: "The program crashes when it takes the mean with no numbers left."
        right: "When no number is left, a command does nothing."
    FlooredMean "floored-mean"
        wrong: "Numbers are compared with the mean rounded down."
        right: "The mean is exact: compare number × count with the sum."
    EraseWhileScanning "erase-while-scanning"
        wrong: "A number and its equal neighbours are erased as soon as the scan meets them."
        right: "Find every number that has an equal neighbour first, then erase them together."
    EqualRises "equal-rises"
        wrong: "A number equal to the mean rises by 1."
        right: "A number equal to the mean stays as it is."
    MeanCountsErased "mean-counts-erased"
        wrong: "The sum is divided by N × M."
        right: "The mean is taken over the numbers that are left."
    ErasedRise "erased-rise"
        wrong: "Erased places count as 0, so they rise to 1."
        right: "An erased place stays empty for good."
    ErasedMatch "erased-match"
        wrong: "Two erased places side by side count as a match, so the mean is skipped."
        right: "An erased place matches nothing."
    OpenRing "open-ring"
        wrong: "Places 1 and M of a disc are not neighbours."
        right: "A disc is a ring, so place M touches place 1."
    JoinedDiscs "joined-discs"
        wrong: "Discs 1 and N are neighbours."
        right: "Only places wrap round; the innermost and outermost discs do not touch."
    SwappedDirection "swapped-direction"
        wrong: "d = 0 turns anticlockwise."
        right: "d = 0 turns clockwise, which takes place j to j + k."
    OnlyDiscX "only-disc-x"
        wrong: "Only disc x turns."
        right: "Disc x turns, and so does every multiple of x."
    AlwaysAverages "always-averages"
        wrong: "Numbers move toward the mean even after a command that erased some."
        right: "The mean is used only when the command erased nothing."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut discs = case.discs.map(|&number| Some(number));
    run.scene(|| picture::scene(&discs));
    run.frame(0, "start", |frame| picture::start(frame, &discs));
    run.state(|state| name(state, &discs));

    for (round, &command) in (1..).zip(&case.commands) {
        // Turning, matching against four neighbours, and the mean.
        run.work(6 * discs.values().len());
        let turning = turning_discs(discs.rows(), command.x, run);
        let clockwise = command.clockwise != run.makes(SwappedDirection);
        let turn = if clockwise { command.k } else { -command.k };
        discs = rotated(&discs, &turning, turn);
        let command = Command { clockwise, ..command };
        run.frame(round, "rotate", |frame| picture::rotate(frame, &discs, &turning, command));
        run.state(|state| name(state, &discs));

        let matched = erase(&mut discs, run);
        if !matched.is_empty() {
            run.frame(round, "erase", |frame| picture::erase(frame, &discs, &matched));
            run.state(|state| name(state, &discs));
        }
        if matched.is_empty() || run.makes(AlwaysAverages) {
            let averaged = move_toward_mean(&mut discs, run)?;
            run.frame(round, "mean", |frame| picture::mean(frame, &discs, &averaged));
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
