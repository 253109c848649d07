//! What `judge` reads and writes: cases, progress, the report and the saved counterexample.

pub mod cases;
mod difference;
mod json;
mod notes;
pub mod progress;
mod prose;
pub mod report;
pub mod save;
mod verdict;
