//! The lab for problem 17144. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Goodbye, Fine Dust!
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Goodbye, Fine Dust!", "미세먼지 안녕!").limits(1000, 512),
    shapes::ALL,
    model::play,
);
