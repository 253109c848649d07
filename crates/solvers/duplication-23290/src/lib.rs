//! The lab for problem 23290. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Magician Shark and Duplication
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Magician Shark and Duplication", "마법사 상어와 복제").limits(2000, 1024),
    shapes::ALL,
    model::play,
);
