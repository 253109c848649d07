//! The lab for problem 14502. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Laboratory
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("Laboratory", "연구소").limits(2000, 512), shapes::ALL, model::play);
