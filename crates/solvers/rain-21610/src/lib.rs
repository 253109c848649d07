//! The lab for problem 21610. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Magician Shark and the Rain Spell
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Magician Shark and the Rain Spell", "마법사 상어와 비바라기")
        .limits(1000, 1024)
        .no_extra_time(),
    shapes::ALL,
    model::play,
);
