//! Puts one run, or a right run and a mistaken one, on a timeline, and finds where they differ.

mod align;
mod difference;

pub use align::{Step, pair, single};
pub use difference::{number, unlike_pieces};
