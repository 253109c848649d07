//! The engine against programs that are only functions, by a clock that only they move.

mod audit;
mod compare;
mod diagnose;
mod fake;
mod follow;
mod habits;
mod labs;
mod repeat;
mod screening;
mod search;
mod shrink;
mod stress;
mod titles;
mod toy;
mod verdict;
mod watcher;
