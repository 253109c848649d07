//! What `judge` reads and writes: cases, progress, the report and the saved counterexample.

pub mod cases;
mod json;
pub mod progress;
pub mod report;
pub mod save;
