//! The one list of labs. It is kept in this crate's `Cargo.toml`, and all else is derived from it.

use lab_kit::Problem;

/// Every lab.
pub static LABS: &[&dyn Problem] = include!(concat!(env!("OUT_DIR"), "/labs.rs"));

/// Every solver in the workspace, with a lab or without, by name.
pub static SOLVERS: &[Solver] = include!(concat!(env!("OUT_DIR"), "/solvers.rs"));

/// The lab with this number or crate name.
pub fn find(name: &str) -> Option<&'static dyn Problem> {
    LABS.iter().copied().find(|lab| [lab.about().id(), lab.about().name].contains(&name))
}

/// A solver crate.
#[non_exhaustive]
pub struct Solver {
    /// The crate's name, such as `snake-3190`.
    pub name: &'static str,
    /// Its `main.rs`.
    pub source: &'static str,
}
