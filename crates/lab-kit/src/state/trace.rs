use crate::{Atom, Board, Cell, Order, Phrase, Value, phrase, words};

/// The names that need no [`State::translate`].
const COMMON: [Phrase; 3] =
    [phrase!("row", "행"), phrase!("column", "열"), phrase!("heading", "방향")];

/// The variables after one phase. A model fills it in [`Run::state`](crate::Run::state).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// From 1; the start is round 0.
    pub round: i64,
    /// The phase's name, as its frame has it.
    pub phase: &'static str,
    /// Each variable with its name. Every state of a run has the same names in the same order.
    pub variables: Vec<(&'static str, Value)>,
    phrases: Vec<Phrase>,
}

/// The states of a run: one for each frame, at the same index, until [`Trace::LIMIT`] is reached.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// The states in order, from the start. Empty for a model that names none.
    pub states: Vec<State>,
    /// How many more the run had. Unless this is 0, the last state is not where the rules end.
    pub omitted: usize,
    size: usize,
    phrases: Vec<Phrase>,
}

impl Trace {
    /// Once the states hold this many values between them, later ones are only counted.
    pub const LIMIT: usize = 2_000_000;

    /// The name of a variable or of a piece's field, in both languages.
    pub fn phrase(&self, name: &'static str) -> Phrase {
        words::among(&[&self.phrases[..], &COMMON].concat(), name)
    }

    pub(crate) fn add(
        &mut self,
        round: i64,
        phase: &'static str,
        name: &mut dyn FnMut(&mut State),
    ) {
        if self.size >= Trace::LIMIT {
            self.omitted += 1;
            return;
        }
        let mut state = State { round, phase, variables: Vec::new(), phrases: Vec::new() };
        name(&mut state);
        self.phrases = std::mem::take(&mut state.phrases);
        self.size += state.variables.iter().map(|(_, value)| value.size()).sum::<usize>();
        self.states.push(state);
    }
}

impl State {
    /// The variable called `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.variables.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Gives the Korean for names of variables and fields. `row`, `column` and `heading` have theirs.
    pub fn translate(&mut self, names: impl IntoIterator<Item = Phrase>) {
        self.phrases.extend(names);
    }

    /// Names any [`Value`]. The other methods are short forms of this.
    pub fn set(&mut self, name: &'static str, value: Value) {
        self.variables.push((name, value));
    }

    /// Names a single value.
    pub fn scalar(&mut self, name: &'static str, value: impl Into<Atom>) {
        self.set(name, Value::Scalar(value.into()));
    }

    /// Names a position, as its row and its column.
    pub fn cell(&mut self, [row, col]: [&'static str; 2], cell: Cell) {
        self.scalar(row, Atom::Ordinal(cell.row));
        self.scalar(col, Atom::Ordinal(cell.col));
    }

    /// Names a board with one value in each cell. `None` is [`Atom::Empty`].
    pub fn board<T: Copy + Into<Atom>>(&mut self, name: &'static str, board: &Board<T>) {
        self.set(name, Value::Board(board.map(|&value| value.into())));
    }

    /// Names a list of pieces, each with a value for every one of `fields`.
    pub fn pieces<const N: usize>(
        &mut self,
        name: &'static str,
        fields: &'static [&'static str; N],
        order: Order,
        pieces: impl IntoIterator<Item = [Atom; N]>,
    ) {
        self.set(name, listed(fields, order, pieces.into_iter().map(Vec::from).collect()));
    }
}

fn listed(fields: &'static [&'static str], order: Order, mut pieces: Vec<Vec<Atom>>) -> Value {
    if order == Order::Any {
        pieces.sort();
    }
    Value::Pieces { fields, order, pieces }
}
