//! The rules word for word, with the known mistakes as switches.

use itertools::{iproduct, Itertools};
use lab_kit::{phrase, Cell, Halt, Phase};

use crate::state::{name, total, Case, Ice};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    MeltingInPlace "melting-in-place"
        wrong: "Cells melt as the scan meets them, so later cells see earlier losses."
               "탐색하면서 바로 녹여서, 뒤의 칸이 앞에서 줄어든 얼음의 영향을 받습니다."
        right: "Judge every cell on the board as the rotation left it, then melt them together."
               "회전 직후의 격자로 모든 칸을 판정한 다음 한꺼번에 녹입니다."
    MeltingCascades "melting-cascades"
        wrong: "Within one cast, melting spreads to the cells that it has just exposed."
               "한 번의 시전 안에서, 방금 녹아서 드러난 칸까지 연달아 녹입니다."
        right: "A cast judges each cell once; a cell that it exposes waits for the next cast."
               "한 번의 시전에서는 칸마다 한 번만 판정하고, 새로 드러난 칸은 다음 시전에서 판정합니다."
    SingleCellsIgnored "single-cells-ignored"
        wrong: "A largest chunk of one cell is printed as 0."
               "가장 큰 덩어리가 한 칸이면 0을 출력합니다."
        right: "An icy cell with no icy neighbour is a chunk of size 1."
               "인접한 얼음이 없는 얼음 한 칸도 크기가 1인 덩어리입니다."
    SearchStartsOnEmptyCells "search-starts-on-empty-cells"
        wrong: "The search for chunks also starts on empty cells, which joins the chunks around them."
               "얼음이 없는 칸에서도 덩어리 탐색을 시작해, 그 주변의 덩어리들이 합쳐집니다."
        right: "Start a search only on a cell that has ice."
               "탐색은 얼음이 있는 칸에서만 시작합니다."
    WrongWayRound "wrong-way-round"
        wrong: "Blocks turn anticlockwise."
               "부분 격자를 반시계 방향으로 회전시킵니다."
        right: "Blocks turn clockwise: in a block of side B, offset (i, j) goes to (j, B - 1 - i)."
               "부분 격자는 시계 방향으로 회전하므로, 한 변이 B일 때 (i, j)는 (j, B - 1 - i)로 갑니다."
    OnlyQuadrantsMove "only-quadrants-move"
        wrong: "A block's four quarters change places, but what is in them is not turned."
               "부분 격자를 넷으로 나눠 자리만 바꾸고, 그 안은 회전시키지 않습니다."
        right: "The whole block turns, down to its single cells."
               "부분 격자 전체가 한 칸 한 칸까지 회전합니다."
    Level0Skipped "level-0-skipped"
        wrong: "A cast of level 0 does nothing."
               "단계가 0이면 아무것도 하지 않습니다."
        right: "A cast of level 0 moves nothing, but it still melts."
               "단계가 0이면 움직이는 칸은 없지만 얼음은 녹습니다."
    NegativeIce "negative-ice"
        wrong: "Empty cells melt too, and their negative amounts enter the total."
               "얼음이 없는 칸도 녹여서, 음수가 합에 들어갑니다."
        right: "Only a cell that has ice can lose any."
               "얼음이 있는 칸만 줄어듭니다."
    PhasesSwapped "phases-swapped"
        wrong: "A cast melts first and rotates afterwards."
               "먼저 녹이고 나서 회전시킵니다."
        right: "A cast rotates first and melts afterwards."
               "먼저 회전시키고 나서 녹입니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut ice = case.ice.clone();
    run.scene(|| picture::scene(&ice));
    run.phase(0, Phase::START, |frame| picture::start(frame, &ice));
    run.state(|state| name(state, &ice));

    for (round, &level) in (1..).zip(&case.levels) {
        cast(&mut ice, round, level, run);
    }

    let chunks = chunks(&ice, run);
    let largest = chunks.iter().max_by_key(|chunk| chunk.len()).map_or(&[][..], Vec::as_slice);
    if largest.len() == 1 {
        run.leaves_unsettled(phrase!(
            "The statement does not say whether one icy cell on its own is a chunk.",
            "홀로 있는 얼음 한 칸도 덩어리인지는 문제에 나와 있지 않습니다."
        ));
    }
    let largest = if largest.len() == 1 && run.makes(SingleCellsIgnored) { &[] } else { largest };
    let last = case.levels.len() as i64;
    run.phase(last, phases::MEASURE, |frame| picture::measure(frame, &ice, chunks.len(), largest));
    run.state(|state| name(state, &ice));
    Ok(format!("{}\n{}", total(&ice), largest.len()))
}

pub(crate) fn cast(ice: &mut Ice, round: i64, level: i64, run: &mut Run) {
    // Each cell moves, and looks at four sides.
    run.work(5 * ice.values().len());
    if run.makes(PhasesSwapped) {
        melt(ice, round, level, run);
        rotate(ice, round, level, run);
    } else {
        rotate(ice, round, level, run);
        melt(ice, round, level, run);
    }
}

fn rotate(ice: &mut Ice, round: i64, level: i64, run: &mut Run) {
    let (before, side, clockwise) = (ice.clone(), 1 << level, !run.makes(WrongWayRound));
    // The side of the pieces that move without turning: single cells, by the rules.
    let piece = if run.makes(OnlyQuadrantsMove) { (side / 2).max(1) } else { 1 };
    let corners = (1..=ice.rows()).step_by(side as usize);
    for (top, left) in iproduct!(corners.clone(), corners) {
        for i in 0..side {
            for j in 0..side {
                let (down, right) = (i & (piece - 1), j & (piece - 1));
                let (row, col, last) = (i - down, j - right, side - piece);
                let (row, col) = if clockwise { (col, last - row) } else { (last - col, row) };
                ice[Cell::new(top + row + down, left + col + right)] =
                    before[Cell::new(top + i, left + j)];
            }
        }
    }
    run.phase(round, phases::ROTATE, |frame| picture::rotate(frame, ice, level, clockwise));
    run.state(|state| name(state, ice));
}

fn melt(ice: &mut Ice, round: i64, level: i64, run: &mut Run) {
    if level == 0 && run.makes(Level0Skipped) {
        return;
    }
    let mut melted = ice.map(|_| false);
    loop {
        let before = ice.clone();
        let mut emptied = false;
        for cell in ice.cells() {
            let seen = if run.makes(MeltingInPlace) { &*ice } else { &before };
            let can_melt = (is_icy(seen, cell) || run.makes(NegativeIce)) && !melted[cell];
            if can_melt && cell.sides().iter().filter(|&&side| is_icy(seen, side)).count() <= 2 {
                ice[cell] -= 1;
                melted[cell] = true;
                emptied |= ice[cell] == 0;
            }
        }
        if !(emptied && run.makes(MeltingCascades)) {
            break;
        }
    }
    run.phase(round, phases::MELT, |frame| picture::melt(frame, ice, &melted));
    run.state(|state| name(state, ice));
}

fn is_icy(ice: &Ice, cell: Cell) -> bool {
    ice.get(cell).is_some_and(|&amount| amount > 0)
}

fn chunks(ice: &Ice, run: &Run) -> Vec<Vec<Cell>> {
    let (mut chunks, mut unvisited) = (Vec::new(), ice.map(|&amount| amount > 0));
    for start in ice.cells() {
        if unvisited[start] || !is_icy(ice, start) && run.makes(SearchStartsOnEmptyCells) {
            let reached = ice.region(start, |_, to| unvisited[to]);
            let chunk = reached.into_iter().filter(|&cell| is_icy(ice, cell)).collect_vec();
            chunk.iter().for_each(|&cell| unvisited[cell] = false);
            chunks.push(chunk);
        }
    }
    chunks.retain(|chunk| !chunk.is_empty());
    chunks
}
