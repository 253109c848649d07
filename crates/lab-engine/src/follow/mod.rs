//! Follows a program by its own variables, to the step where it leaves the rules.

mod step;
mod watched;

pub use step::{Difference, Finding, Followed, Moment, Place, Shown, Step, Unfollowed};
pub use watched::{Change, Datum, Reach, Unwatched, Variable, Watched, Watcher};
