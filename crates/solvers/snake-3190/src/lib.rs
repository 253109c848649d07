//! The lab for problem 3190. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Snake
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("Snake", "뱀").limits(1000, 128), shapes::ALL, model::play);
