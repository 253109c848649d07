//! A run as the variables that a program would keep, apart from how they are drawn.

mod trace;
mod value;

pub use trace::{State, Trace};
pub use value::{Atom, Order, Value};
