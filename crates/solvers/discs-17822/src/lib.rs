//! The lab for problem 17822. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Rotating Discs
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("Rotating Discs", "원판 돌리기").limits(1000, 512), shapes::ALL, model::play);
