//! What `judge` reads and writes: cases, progress, the report and the saved counterexample.

pub mod cases;
pub mod caveats;
pub mod counterexample;
mod diagnosis;
mod difference;
mod exam;
mod habits;
mod json;
pub mod judged;
mod next_steps;
mod notes;
pub mod progress;
mod prose;
mod pypy;
pub mod report;
pub mod save;
pub mod sections;
mod step;
pub mod trial;
pub mod verdict;
