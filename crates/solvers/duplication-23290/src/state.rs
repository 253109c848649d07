//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Atom, Board, Cell, Heading, State, Value};

pub(crate) const SIDE: i64 = 4;

/// The statement promises that the board never holds more.
pub(crate) const MOST_FISH: i64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Case {
    pub s: i64,
    pub fish: Vec<(Cell, Heading)>,
    pub shark: Cell,
}

/// Direction 1 is left, and the numbers go on clockwise.
pub(crate) fn heading(d: i64) -> Heading {
    Heading::West.turned(d - 1)
}

pub(crate) struct Sea {
    /// How many fish face each way, by `heading as usize`.
    pub fish: Board<[i64; 8]>,
    /// The round of each cell's latest smell.
    pub smells: Board<Option<i64>>,
    /// The same, for programs in which a smell never fades but only grows too old to count.
    pub latest_smells: Board<Option<i64>>,
    pub shark: Cell,
}

/// What a round did.
pub(crate) struct Round {
    /// How many fish it left.
    pub fish: i64,
    pub swim: Swim,
    pub hunt: Hunt,
}

/// How many fish did what.
#[derive(Default)]
pub(crate) struct Swim {
    pub straight: i64,
    pub turned: i64,
    pub trapped: i64,
}

#[derive(Default)]
pub(crate) struct Hunt {
    /// Each step, with the cell that it enters.
    pub route: Vec<(Heading, Cell)>,
    pub caught: i64,
    /// Whether any fish were caught on the shark's starting cell.
    pub caught_at_start: bool,
    /// Whether any fish were caught on a cell that smelt already.
    pub caught_on_smell: bool,
}

/// The fish that share a cell and a direction, and how many they are.
pub(crate) type School = (Cell, Heading, i64);

pub(crate) fn schools(fish: &Board<[i64; 8]>) -> Vec<School> {
    let mut schools = Vec::new();
    for cell in fish.cells() {
        let here = Heading::ALL.into_iter().zip(fish[cell]).filter(|&(_, count)| count > 0);
        schools.extend(here.map(|(heading, count)| (cell, heading, count)));
    }
    schools
}

impl Sea {
    pub fn new(case: &Case) -> Sea {
        let mut fish = Board::new(SIDE, SIDE, [0; 8]);
        case.fish.iter().for_each(|&(cell, heading)| fish[cell][heading as usize] += 1);
        let smells = Board::new(SIDE, SIDE, None);
        Sea { fish, latest_smells: smells.clone(), smells, shark: case.shark }
    }

    pub fn total(&self) -> i64 {
        self.fish.values().iter().flatten().sum()
    }

    pub fn counts(&self) -> Board<i64> {
        self.fish.map(|counts| counts.iter().sum())
    }

    /// A smell is named by the round that left it.
    pub fn name(&self, state: &mut State) {
        let facing = |heading| self.fish.map(|counts| counts[heading as usize].into());
        state.set("fish", Value::Layers(Heading::ALL.map(|it| (it.into(), facing(it))).into()));
        state.board("smells", &self.smells.map(|round| round.map(Atom::Ordinal)));
        state.board("latest smells", &self.latest_smells.map(|round| round.map(Atom::Ordinal)));
        state.cell(["shark row", "shark column"], self.shark);
        state.translate([
            phrase!("fish", "물고기"),
            phrase!("smells", "냄새"),
            phrase!("latest smells", "마지막으로 냄새가 남은 때"),
            phrase!("shark row", "상어의 행"),
            phrase!("shark column", "상어의 열"),
        ]);
    }
}
