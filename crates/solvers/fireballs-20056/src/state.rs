//! The case, the state that the rules change, and the names that it is followed by.

use lab_kit::{phrase, Atom, Cell, Heading, Order, State};

#[derive(Clone)]
pub(crate) struct Case {
    pub n: i64,
    pub k: i64,
    pub fireballs: Vec<Fireball>,
}

#[derive(Clone, Copy)]
pub(crate) struct Fireball {
    pub cell: Cell,
    pub mass: i64,
    pub speed: i64,
    /// `heading as i64` is the statement's d.
    pub heading: Heading,
}

pub(crate) fn total_mass(fireballs: &[Fireball]) -> i64 {
    fireballs.iter().map(|fireball| fireball.mass).sum()
}

/// The fireballs that met in one cell, and the pieces that they left.
pub(crate) struct Collision {
    pub met: Vec<Fireball>,
    pub pieces: Vec<Fireball>,
}

pub(crate) fn name(state: &mut State, fireballs: &[Fireball]) {
    let values = fireballs.iter().map(|&Fireball { cell, mass, speed, heading }| {
        [
            Atom::Ordinal(cell.row),
            Atom::Ordinal(cell.col),
            mass.into(),
            speed.into(),
            heading.into(),
        ]
    });
    state.pieces("fireballs", &["row", "column", "mass", "speed", "heading"], Order::Any, values);
    state.translate([
        phrase!("fireballs", "파이어볼"),
        phrase!("mass", "질량"),
        phrase!("speed", "속력"),
    ]);
}
