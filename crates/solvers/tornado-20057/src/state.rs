//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{Board, Cell, Heading, State};

pub(crate) struct Case {
    pub sand: Board<i64>,
}

pub(crate) fn centre(side: i64) -> Cell {
    Cell::new((side + 1) / 2, (side + 1) / 2)
}

/// What one step did.
pub(crate) struct Step {
    pub entered: Cell,
    pub heading: Heading,
    pub heap: i64,
    /// Where the nine shares and the remainder went, on the grid or not.
    pub flights: [(Cell, i64); 10],
    pub lost: i64,
}

pub(crate) fn name(state: &mut State, sand: &Board<i64>, tornado: Cell, lost: i64) {
    state.board("sand", sand);
    state.cell(["row", "column"], tornado);
    state.scalar("lost", lost);
}
