//! The lab for problem 20056. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Magician Shark and Fireballs
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Magician Shark and Fireballs", "마법사 상어와 파이어볼").limits(1000, 512),
    shapes::ALL,
    model::play,
);
