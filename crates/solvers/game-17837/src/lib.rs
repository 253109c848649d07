//! The lab for problem 17837. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// New Game 2
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("New Game 2", "새로운 게임 2").limits(500, 512), shapes::ALL, model::play);
