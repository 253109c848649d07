//! The lab for problem 23291. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Arranging Fishbowls
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Arranging Fishbowls", "어항 정리").limits(2000, 1024),
    shapes::ALL,
    model::play,
);
