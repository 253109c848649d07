//! gridlab's reasoning: from "it is wrong" to a small counterexample, the name of the mistake, and
//! the step at which two runs part.
//!
//! This crate is gridlab's inside, and promises no stable interface.
//!
//! It uses no files, processes, threads, clock or terminal. It sees a program only
//! through a [`Runner`]. It returns data, and leaves every sentence to its caller.
#![forbid(unsafe_code)]

pub mod compare;
mod execution;
pub mod follow;
pub mod habits;
pub mod judge;
pub mod replay;
mod runner;
pub mod stress;

pub use execution::{Ending, Excess, Execution, Exit};
pub use runner::{Batch, Digest, Feed, Runner, Width};
