//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Board, Cell, State};

pub(crate) const EMPTY: i64 = 0;
pub(crate) const SHARK: i64 = 9;

pub(crate) struct Case {
    /// Each cell is `EMPTY`, the size of a fish, or `SHARK`.
    pub sea: Board<i64>,
}

pub(crate) struct Shark {
    pub cell: Cell,
    /// The cell that it last chose to go to.
    pub prey: Cell,
    pub size: i64,
    /// Since it last grew.
    pub meals: i64,
    pub clock: i64,
}

/// The choice of the next meal.
pub(crate) struct Hunt {
    pub target: Cell,
    pub steps: i64,
    /// The prey that was just as near, and lost the tie.
    pub rivals: Vec<Cell>,
    /// One shortest way, from the target back to the shark.
    pub way_back: Vec<Cell>,
}

pub(crate) fn name(state: &mut State, sea: &Board<i64>, shark: &Shark) {
    state.board("sea", &sea.map(|&fish| (fish != EMPTY).then_some(fish)));
    state.cell(["prey row", "prey column"], shark.prey);
    state.cell(["row", "column"], shark.cell);
    state.scalar("size", shark.size);
    state.scalar("meals", shark.meals);
    state.scalar("clock", shark.clock);
    state.translate([
        phrase!("sea", "공간"),
        phrase!("prey row", "먹으러 갈 행"),
        phrase!("prey column", "먹으러 갈 열"),
        phrase!("size", "크기"),
        phrase!("meals", "먹은 수"),
        phrase!("clock", "걸린 시간"),
    ]);
}
