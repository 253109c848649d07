//! The rules word for word, with the known mistakes as switches.

use itertools::{iproduct, Itertools};
use lab_kit::{phrase, Halt, Phase};

use crate::state::{extremes, gap, name, on_the_floor, Case, Pile};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    AlwaysOneRound "always-one-round"
        wrong: "The gap is tested only after a round, so an answer of 0 becomes 1."
               "정리를 한 번 한 뒤에만 차이를 확인해서, 답이 0일 때 1을 출력합니다."
        right: "Bowls that are already within K of each other need no round."
               "처음부터 차이가 K 이하이면 정리할 필요가 없습니다."
    ExactFitNotRolled "exact-fit-not-rolled"
        wrong: "A square block is not rolled when exactly as many bowls remain as it is high."
               "정사각형 덩어리의 높이와 남은 어항의 수가 같을 때는 올리지 않습니다."
        right: "A block of height h rolls onto exactly h bowls too, as for N = 12, 20, 56 and 72."
               "N = 12, 20, 56, 72일 때처럼, 높이가 h인 덩어리는 어항이 정확히 h개 남았을 때도 올립니다."
    FeedsOnlyFirst "feeds-only-first"
        wrong: "Only the leftmost of the emptiest bowls gains a fish."
               "물고기가 가장 적은 어항 중 맨 왼쪽 것에만 물고기를 넣습니다."
        right: "Every bowl that holds the minimum gains a fish."
               "물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다."
    BalanceInPlace "balance-in-place"
        wrong: "Fish move pair by pair, so later pairs see counts that have already changed."
               "한 쌍씩 바로 물고기를 옮겨서, 뒤의 쌍은 이미 바뀐 수로 계산합니다."
        right: "Work out every amount from the counts before the step, then apply them together."
               "조절하기 전의 수로 옮길 양을 모두 구한 다음 한꺼번에 반영합니다."
    RollsAnticlockwise "rolls-anticlockwise"
        wrong: "The block is turned anticlockwise."
               "공중 부양한 어항을 반시계 방향으로 회전시킵니다."
        right: "The block turns clockwise: its rightmost column becomes its lowest row."
               "시계 방향으로 회전하므로, 맨 오른쪽 열이 맨 아랫줄이 됩니다."
    FlattensTopDown "flattens-top-down"
        wrong: "Each column is laid out from the top down."
               "각 열을 위에서부터 바닥에 놓습니다."
        right: "Each column is laid out from the floor up."
               "각 열은 아래에서부터 바닥에 놓습니다."
    SecondFoldMirrors "second-fold-mirrors"
        wrong: "The second fold mirrors the left half without swapping its two rows."
               "두 번째로 접을 때 왼쪽 절반의 좌우만 뒤집고 위아래는 바꾸지 않습니다."
        right: "A half turn swaps top and bottom as well as left and right."
               "180도 회전하면 좌우뿐 아니라 위아래도 바뀝니다."
    TailNotBalanced "tail-not-balanced"
        wrong: "The single bowls to the right of the rolled block take no part in balancing."
               "쌓인 덩어리 오른쪽에 한 층으로 남은 어항은 물고기 수를 조절하지 않습니다."
        right: "Every pair of bowls that touch is balanced, those on the floor included."
               "바닥에 있는 어항을 포함해, 인접한 모든 어항 쌍에서 조절합니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut row = case.fish.clone();
    run.scene(|| picture::scene(row.len()));
    run.phase(0, Phase::START, |frame| picture::start(frame, &row, case.k));
    run.state(|state| name(state, &on_the_floor(&row)));
    if gap(&row) <= case.k && !run.makes(AlwaysOneRound) {
        run.leaves_unsettled(phrase!(
            "The statement does not spell out that bowls which start within K need 0 rounds.",
            "처음부터 차이가 K 이하이면 답이 0인지는 문제에 나와 있지 않습니다."
        ));
        return Ok("0".into());
    }

    let mut round = 0;
    loop {
        round += 1;
        // Feeding one bowl at a time can take a hundred times as many rounds.
        run.spend(row.len())?;
        feed(&mut row, round, run);
        row = flatten(&balance(roll(&row, round, run), round, run), round, run);
        row = flatten(&balance(fold_twice(&row, round, run), round, run), round, run);
        run.phase(round, phases::CHECK, |frame| picture::check(frame, &row, case.k));
        run.state(|state| name(state, &on_the_floor(&row)));
        if gap(&row) <= case.k {
            return Ok(round.to_string());
        }
    }
}

fn feed(row: &mut [i64], round: i64, run: &mut Run) {
    let (fewest, _) = extremes(row);
    let mut fed = row.iter().positions(|&fish| fish == fewest).collect_vec();
    if run.makes(FeedsOnlyFirst) {
        fed.truncate(1);
    }
    fed.iter().for_each(|&bowl| row[bowl] += 1);
    run.phase(round, phases::FEED, |frame| picture::feed(frame, row, &fed, fewest));
    run.state(|state| name(state, &on_the_floor(row)));
}

fn roll(row: &[i64], round: i64, run: &mut Run) -> Pile {
    let mut pile = on_the_floor(&row[1..]);
    pile[0].push(row[0]);
    run.phase(round, phases::ROLL, |frame| picture::roll(frame, &pile, 1, 1));
    run.state(|state| name(state, &pile));
    loop {
        let width = pile.iter().take_while(|column| column.len() >= 2).count();
        let (height, singles) = (pile[0].len(), pile.len() - width);
        let balks = run.makes(ExactFitNotRolled) && width == height && singles == height;
        if singles < height || balks {
            return pile;
        }
        let block = pile.drain(..width).collect_vec();
        for (level, column) in pile[..height].iter_mut().enumerate() {
            if run.makes(RollsAnticlockwise) {
                column.extend(block.iter().map(|lifted| lifted[height - 1 - level]));
            } else {
                column.extend(block.iter().rev().map(|lifted| lifted[level]));
            }
        }
        run.phase(round, phases::ROLL, |frame| picture::roll(frame, &pile, width, height));
        run.state(|state| name(state, &pile));
    }
}

fn fold_twice(row: &[i64], round: i64, run: &mut Run) -> Pile {
    let mut pile = on_the_floor(row);
    for _ in 0..2 {
        let left = pile.drain(..pile.len() / 2).collect_vec();
        for (column, mut lifted) in pile.iter_mut().zip(left.into_iter().rev()) {
            // In the first fold a lifted column is one bowl, which is the same either way up.
            if !run.makes(SecondFoldMirrors) {
                lifted.reverse();
            }
            column.extend(lifted);
        }
        run.phase(round, phases::FOLD, |frame| picture::fold(frame, &pile));
        run.state(|state| name(state, &pile));
    }
    pile
}

fn balance(mut pile: Pile, round: i64, run: &mut Run) -> Pile {
    let before = pile.clone();
    // Each bowl is lifted, compared with two others, and laid out again.
    run.work(8 * before.iter().map(Vec::len).sum::<usize>());
    let takes_part = |col: usize, level: usize| {
        let height = before.get(col).map_or(0, Vec::len);
        level < height && !(height == 1 && run.makes(TailNotBalanced))
    };
    let mut moved = 0;
    // In reading order, each bowl with the one to its right and then the one beneath it.
    for (level, col) in iproduct!((0..before[0].len()).rev(), 0..before.len()) {
        let beneath = level.checked_sub(1).map(|lower| (col, lower));
        for (other_col, other_level) in [(col + 1, level)].into_iter().chain(beneath) {
            if !takes_part(col, level) || !takes_part(other_col, other_level) {
                continue;
            }
            let seen = if run.makes(BalanceInPlace) { &pile } else { &before };
            let difference = seen[col][level] - seen[other_col][other_level];
            let amount = difference.abs() / 5;
            pile[col][level] -= amount * difference.signum();
            pile[other_col][other_level] += amount * difference.signum();
            moved += amount;
        }
    }
    run.phase(round, phases::BALANCE, |frame| picture::balance(frame, &pile, moved));
    run.state(|state| name(state, &pile));
    pile
}

fn flatten(pile: &Pile, round: i64, run: &mut Run) -> Vec<i64> {
    let row = if run.makes(FlattensTopDown) {
        pile.iter().flat_map(|column| column.iter().rev()).copied().collect()
    } else {
        pile.concat()
    };
    run.phase(round, phases::FLATTEN, |frame| picture::flatten(frame, &row, pile.len()));
    run.state(|state| name(state, &on_the_floor(&row)));
    row
}
