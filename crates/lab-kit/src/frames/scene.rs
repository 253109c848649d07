use crate::{Cell, Heading, Mark, Snapshot};

/// What stays the same through a run. Start with [`Scene::new`] and set the fields that apply.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The board's height.
    pub rows: i64,
    /// The board's width.
    pub cols: i64,
    /// What a cell's number is: "temperature", "sand".
    pub quantity: &'static str,
    /// What the statement calls a round: "command", "second".
    pub round_word: &'static str,
    /// How cells are arranged.
    pub layout: Layout,
    /// How numbers are coloured.
    pub palette: Palette,
    /// Number `i` is shown as the letter at index `i`; empty where cells hold plain numbers. With
    /// [`Palette::Terrain`] in the same order, each letter has a named colour too.
    pub letters: &'static str,
    /// How blank cells look.
    pub blanks: Blanks,
    /// How many cells of room to leave round the board, for marks that fall off it.
    pub margin: i64,
    /// Walls, each on one side of a cell.
    pub walls: Vec<(Cell, Heading)>,
    /// Pieces that never move.
    pub fixed: Vec<Mark>,
    /// Guide lines, each drawn through the centres of its cells: a spiral, a loop.
    pub paths: Vec<Vec<Cell>>,
    /// The forms in which programs print the state; at first just the board as it is. Users are
    /// asked to print the first of them. Empty for a problem where they keep no changing board of
    /// numbers.
    pub views: Vec<View>,
}

/// One way to print the state, or `None` at moments when it does not apply.
pub type View = fn(&Snapshot) -> Option<Snapshot>;

/// How cells are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Rows and columns.
    Grid,
    /// Concentric rings: row 1 innermost, column 1 at the top, the rest clockwise.
    Rings,
}

/// How numbers are coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palette {
    /// Darker for more, in red.
    Heat,
    /// Darker for more, in ochre.
    Earth,
    /// Darker for more, in blue.
    Water,
    /// Number `i` is the kind at index `i`, given as (name, CSS colour). The number is not shown.
    Terrain(&'static [(&'static str, &'static str)]),
    /// Each of a few small numbers has its own colour; 0 has none.
    Distinct,
}

/// How blank cells look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blanks {
    /// A cell with no number in it.
    Empty,
    /// No cell at all, for a board that changes shape.
    Absent,
}

impl Scene {
    /// A plain grid whose cells hold `quantity`.
    pub fn new(rows: i64, cols: i64, quantity: &'static str) -> Scene {
        Scene {
            rows,
            cols,
            quantity,
            round_word: "round",
            layout: Layout::Grid,
            palette: Palette::Water,
            letters: "",
            blanks: Blanks::Empty,
            margin: 0,
            walls: Vec::new(),
            fixed: Vec::new(),
            paths: Vec::new(),
            views: vec![|board| Some(board.clone())],
        }
    }

    /// What a cell that holds `number` shows: its [letter](Scene::letters), or else the number.
    pub fn label(&self, number: i32) -> String {
        let letter = usize::try_from(number).ok().and_then(|place| self.letters.chars().nth(place));
        letter.map_or_else(|| number.to_string(), String::from)
    }
}
