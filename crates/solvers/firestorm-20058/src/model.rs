//! The rules word for word, with the known mistakes as switches.

use itertools::{iproduct, Itertools};
use lab_kit::{Cell, Halt};

use crate::picture;
use crate::state::{name, total, Case, Ice};
use Mistake::*;

lab_kit::mistakes! {
    MeltingInPlace "melting-in-place"
        wrong: "Cells melt as the scan meets them, so later cells see earlier losses."
        right: "Judge every cell on the board as the rotation left it, then melt them together."
    MeltingCascades "melting-cascades"
        wrong: "Within one cast, melting spreads to the cells that it has just exposed."
        right: "A cast judges each cell once; a cell that it exposes waits for the next cast."
    SingleCellsIgnored "single-cells-ignored"
        wrong: "A largest chunk of one cell is printed as 0."
        right: "An icy cell with no icy neighbour is a chunk of size 1."
    SearchStartsOnEmptyCells "search-starts-on-empty-cells"
        wrong: "The search for chunks also starts on empty cells, which joins the chunks around them."
        right: "Start a search only on a cell that has ice."
    WrongWayRound "wrong-way-round"
        wrong: "Blocks turn anticlockwise."
        right: "Blocks turn clockwise: in a block of side B, offset (i, j) goes to (j, B - 1 - i)."
    OnlyQuadrantsMove "only-quadrants-move"
        wrong: "A block's four quarters change places, but what is in them is not turned."
        right: "The whole block turns, down to its single cells."
    Level0Skipped "level-0-skipped"
        wrong: "A cast of level 0 does nothing."
        right: "A cast of level 0 moves nothing, but it still melts."
    NegativeIce "negative-ice"
        wrong: "Empty cells melt too, and their negative amounts enter the total."
        right: "Only a cell that has ice can lose any."
    PhasesSwapped "phases-swapped"
        wrong: "A cast melts first and rotates afterwards."
        right: "A cast rotates first and melts afterwards."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let mut ice = case.ice.clone();
    run.scene(|| picture::scene(&ice));
    run.frame(0, "start", |frame| picture::start(frame, &ice));
    run.state(|state| name(state, &ice));

    for (round, &level) in (1..).zip(&case.levels) {
        cast(&mut ice, round, level, run);
    }

    let chunks = chunks(&ice, run);
    let largest = chunks.iter().max_by_key(|chunk| chunk.len()).map_or(&[][..], Vec::as_slice);
    if largest.len() == 1 {
        run.leaves_open("The statement does not say whether one icy cell on its own is a chunk.");
    }
    let largest = if largest.len() == 1 && run.makes(SingleCellsIgnored) { &[] } else { largest };
    let last = case.levels.len() as i64;
    run.frame(last, "measure", |frame| picture::measure(frame, &ice, chunks.len(), largest));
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
    run.frame(round, "rotate", |frame| picture::rotate(frame, ice, level, clockwise));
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
    run.frame(round, "melt", |frame| picture::melt(frame, ice, &melted));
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
