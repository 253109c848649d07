//! The lab for problem 23288. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Rolling the Die 2
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Rolling the Die 2", "주사위 굴리기 2").limits(2000, 1024),
    shapes::ALL,
    model::play,
);
