//! The lab for problem 16236. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Baby Shark
pub static PROBLEM: &dyn Problem =
    &Lab::new(about!("Baby Shark", "아기 상어").limits(2000, 512), shapes::ALL, model::play);
