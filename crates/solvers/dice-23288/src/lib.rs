//! The lab for problem 23288. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod picture;
mod shapes;

use lab_kit::{about, Lab, Problem};

/// Drying Puddles
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Drying Puddles", "마르는 웅덩이").limits(1000, 512),
    shapes::ALL,
    model::play,
);
