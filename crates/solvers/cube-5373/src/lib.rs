//! The lab for problem 5373. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Cubing
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("Cubing", "큐빙").limits(1000, 128), shapes::ALL, model::play);
