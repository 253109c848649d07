//! The lab for problem 23289. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Goodbye, Heater!
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Goodbye, Heater!", "온풍기 안녕!").limits(2000, 1024),
    shapes::ALL,
    model::play,
);
