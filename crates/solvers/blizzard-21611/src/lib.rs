//! The lab for problem 21611. The solver is `main.rs`, and shares no code with it.
#![cfg(feature = "lab")]

mod case;
mod model;
mod phases;
mod picture;
mod shapes;
mod state;

use lab_kit::{about, Lab, Problem};

/// Magician Shark and Blizzard
pub static PROBLEM: &dyn Problem = &Lab::new(
    about!("Magician Shark and Blizzard", "마법사 상어와 블리자드")
        .limits(1000, 1024)
        .no_extra_time(),
    shapes::ALL,
    model::play,
);
