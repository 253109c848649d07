//! Draws named state, so that the rules and a program are drawn alike, each from its own values.

use std::collections::HashMap;

use bilingual::{Phrase, phrase};
use itertools::{Itertools, chain};
use lab_kit::{
    Atom, Blanks, Board, Cell, Look, Mark, Order, Piece, Recording, Scene, Sketch, Trace, Value,
};

/// Variables by the rules' names.
pub type Values<'a> = [(&'static str, &'a Value)];

static POSITION: Piece = Piece::named(phrase!("position", "위치"), '@', Look::Token);
/// A wrong position further off the board than this is told of, and not drawn.
const MARGIN: i64 = 3;

pub struct Easel<'a> {
    pub scene: Scene,
    trace: &'a Trace,
    /// The lab's own board, where the input fixes it and no variable is drawn over it.
    backdrop: Option<Board<Option<i64>>>,
    /// The variables that fill cells, each with the columns to its left.
    tiles: Vec<(&'static str, i64)>,
    pieces: HashMap<(&'static str, char), &'static Piece>,
}

impl<'a> Easel<'a> {
    /// For these variables of the rules' run. `held` is every value that a program had for them.
    pub fn new(rules: &Recording, trace: &'a Trace, held: &Values) -> Easel<'a> {
        let states = trace.states.iter().flat_map(|state| &state.variables);
        let followed = states.filter(|(name, _)| held.iter().any(|it| it.0 == *name));
        let all = chain(followed.map(|(name, value)| (*name, value)), held.iter().copied());
        let has_board = held.iter().any(|it| matches!(it.1, Value::Board(_)));
        let tiles = all.filter(|it| !has_board || matches!(it.1, Value::Board(_)));
        let tiles = tiles.filter_map(|(name, value)| Some((name, tile(value)?))).collect_vec();

        let (mut scene, mut backdrop, mut placed) = (rules.scene().clone(), None, Vec::new());
        let (mut rows, mut cols) = (0, 0);
        for name in tiles.iter().map(|it| it.0).unique() {
            let sizes = tiles.iter().filter(|it| it.0 == name).map(|it| (it.1.rows(), it.1.cols()));
            let size = sizes.fold((1, 1), |most, it| (most.0.max(it.0), most.1.max(it.1)));
            let left = cols + i64::from(cols > 0);
            placed.push((name, left));
            (rows, cols) = (rows.max(size.0), left + size.1);
        }
        match placed[..] {
            [] if rules.frames().skip(1).all(|frame| frame.changes().len() == 0) => {
                backdrop = Some(rules.cursor().board().map(|it| it.map(i64::from)));
            }
            [] => {
                scene = plain(&scene, (scene.rows, scene.cols), scene.quantity_phrase());
                scene.quantity = "";
            }
            [(name, _)] if is_drawn_by(rules, trace, name) => {}
            [(name, _)] => scene = plain(&scene, (rows, cols), trace.phrase(name)),
            _ => scene = plain(&scene, (rows, cols), scene.quantity_phrase()),
        }
        if !placed.is_empty() && (placed.len() > 1 || !has_board) {
            scene.blanks = Blanks::Absent;
        }
        Easel { scene, trace, backdrop, tiles: placed, pieces: HashMap::new() }
    }

    /// Whether a variable's cells are the picture's.
    pub fn keeps_cells(&self) -> bool {
        self.tiles.len() <= 1
    }

    /// Whether a variable fills cells.
    pub fn is_tile(&self, name: &str) -> bool {
        self.tiles.iter().any(|it| it.0 == name)
    }

    /// Whether these values leave the cells as they were last drawn.
    pub fn lacks_cells(&self, values: &Values) -> bool {
        !self.tiles.is_empty() && !values.iter().any(|it| self.is_tile(it.0))
    }

    pub fn draw(&mut self, sketch: &mut Sketch, values: &Values) {
        let blank = || Board::new(self.scene.rows, self.scene.cols, None);
        let (mut board, mut marks) = (self.backdrop.clone().unwrap_or_else(blank), Vec::new());
        for &(name, value) in values {
            let left = self.tiles.iter().find(|it| it.0 == name).map(|it| it.1);
            if let Some((left, tile)) = left.zip(tile(value)) {
                // A pile stands on the floor.
                let top = board.rows() - tile.rows();
                for cell in tile.cells() {
                    board[Cell::new(cell.row + top, cell.col + left)] = self.number(tile[cell]);
                }
            } else if let Some(number) = figure(value).filter(|_| !is_position(name, values)) {
                sketch.total_named(self.trace.phrase(name), number);
            } else if marks.is_empty() {
                // A second crowd is the same pieces in another form.
                marks = self.marks(name, value);
            }
        }
        if !self.lacks_cells(values) {
            sketch.board(&board);
        }
        chain(marks, self.position(values)).for_each(|mark| sketch.mark(mark));
    }

    fn number(&self, atom: Atom) -> Option<i64> {
        match atom {
            Atom::Letter(letter) => {
                self.scene.letters.chars().position(|it| it == letter).map(|at| at as i64)
            }
            _ => amount(atom),
        }
    }

    fn marks(&mut self, name: &'static str, value: &Value) -> Vec<Mark> {
        let mut marks = Vec::new();
        match value {
            Value::Stacks(stacks) => {
                let piece = self.piece(name, '●', Look::Token);
                for cell in stacks.cells() {
                    marks.extend(stacks[cell].iter().map(|&it| dressed(piece.at(cell), [it])));
                }
            }
            Value::Layers(layers) => {
                let piece = self.piece(name, '•', Look::Arrow);
                for (key, board) in layers {
                    let held =
                        board.cells().filter(|&it| amount(board[it]).is_some_and(|it| it != 0));
                    marks.extend(held.map(|cell| dressed(piece.at(cell), [*key, board[cell]])));
                }
            }
            Value::Pieces { fields, order, pieces } => {
                let look = if *order == Order::Any && fields.contains(&"heading") {
                    Look::Arrow
                } else {
                    Look::Token
                };
                for (number, piece) in (1..).zip(pieces) {
                    let number =
                        (*order == Order::Matters).then_some((name, Atom::Ordinal(number)));
                    let fields = chain(number, fields.iter().copied().zip(piece.iter().copied()));
                    marks.extend(self.figurine(name, look, &fields.collect_vec()));
                }
            }
            _ => {}
        }
        marks
    }

    /// A piece with its heading and its first number, after which it is named.
    fn figurine(
        &mut self,
        name: &'static str,
        look: Look,
        fields: &[(&'static str, Atom)],
    ) -> Option<Mark> {
        let cell = self.place(fields)?;
        let rest = fields.iter().copied().filter(|it| !["row", "column"].contains(&it.0));
        let (numbers, headings): (Vec<_>, Vec<_>) = rest.partition(|it| amount(it.1).is_some());
        let mark = self.piece(numbers.first().map_or(name, |it| it.0), '●', look).at(cell);
        Some(dressed(mark, chain(numbers.first(), &headings).map(|it| it.1)))
    }

    /// The one thing whose row and column are scalars.
    fn position(&self, values: &Values) -> Option<Mark> {
        let scalars = values.iter().filter_map(|&(name, value)| match value {
            Value::Scalar(atom) => Some((name, *atom)),
            _ => None,
        });
        let scalars = scalars.collect_vec();
        let headings = scalars.iter().map(|it| it.1).filter(|it| matches!(it, Atom::Heading(_)));
        Some(dressed(POSITION.at(self.place(&scalars)?), headings))
    }

    fn place(&self, fields: &[(&str, Atom)]) -> Option<Cell> {
        let along = |axis, most: i64| {
            let (_, atom) = fields.iter().find(|it| it.0.ends_with(axis))?;
            amount(*atom).filter(|it| (1 - MARGIN..=most + MARGIN).contains(it))
        };
        Some(Cell::new(along("row", self.scene.rows)?, along("column", self.scene.cols)?))
    }

    /// A mark refers to its kind for good, and a replay has a handful of kinds.
    fn piece(&mut self, name: &'static str, glyph: char, look: Look) -> &'static Piece {
        let make = || &*Box::leak(Box::new(Piece::named(self.trace.phrase(name), glyph, look)));
        self.pieces.entry((name, glyph)).or_insert_with(make)
    }
}

/// The cells that a variable fills, if it is not drawn as pieces or a figure.
fn tile(value: &Value) -> Option<Board<Atom>> {
    match value {
        Value::Board(board) => Some(board.clone()),
        Value::List(atoms) if !atoms.is_empty() => {
            Some(Board::from_fn(1, atoms.len() as i64, |cell| atoms[cell.col as usize - 1]))
        }
        // One row of stacks is seen from the side.
        Value::Stacks(stacks) if stacks.rows() == 1 => {
            let height = stacks.values().iter().map(Vec::len).max()?.max(1) as i64;
            let at = |cell: Cell| stacks[Cell::new(1, cell.col)].get((height - cell.row) as usize);
            Some(Board::from_fn(height, stacks.cols(), |it| at(it).copied().unwrap_or(Atom::Empty)))
        }
        _ => None,
    }
}

/// Whether the lab's own picture shows this variable, so that its colours and layout suit it.
fn is_drawn_by(rules: &Recording, trace: &Trace, name: &str) -> bool {
    let mut cursor = rules.cursor();
    trace.states.iter().enumerate().all(|(index, state)| {
        cursor.seek(index);
        let drawn = cursor.board().map(|it| i64::from(it.unwrap_or(0)));
        matches!(state.get(name), Some(Value::Board(it)) if it.map(|&it| amount(it).unwrap_or(0)) == drawn)
    })
}

/// A bare grid, which keeps what is fixed on the lab's if it is as large.
fn plain(lab: &Scene, (rows, cols): (i64, i64), quantity: Phrase) -> Scene {
    let mut scene = Scene::named(rows, cols, quantity);
    (scene.letters, scene.round_word) = (lab.letters, lab.round_word);
    if (rows, cols) == (lab.rows, lab.cols) {
        (scene.walls, scene.fixed) = (lab.walls.clone(), lab.fixed.clone());
    }
    scene
}

fn amount(atom: Atom) -> Option<i64> {
    match atom {
        Atom::Number(number) | Atom::Ordinal(number) => Some(number),
        _ => None,
    }
}

fn figure(value: &Value) -> Option<i64> {
    if let Value::Scalar(atom) = value { amount(*atom) } else { None }
}

/// Whether a scalar is half of a position whose other half is there too.
fn is_position(name: &str, values: &Values) -> bool {
    let axes = ["row", "column"];
    axes.iter().any(|axis| name.ends_with(axis))
        && axes.iter().all(|axis| values.iter().any(|it| it.0.ends_with(axis)))
}

fn dressed(mark: Mark, atoms: impl IntoIterator<Item = Atom>) -> Mark {
    atoms.into_iter().fold(mark, |mark, atom| match (atom, amount(atom)) {
        (Atom::Heading(heading), _) => mark.toward(heading),
        (_, Some(number)) => mark.numbered(number),
        _ => mark,
    })
}
