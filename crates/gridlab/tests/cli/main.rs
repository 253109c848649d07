//! gridlab as its users run it.

mod commands;
mod compare;
mod docs;
mod habits;
mod judge;
mod languages;
mod locale;
mod names;
mod new;
mod own_cases;
#[cfg(target_os = "linux")]
mod processes;
mod programs;
mod replay;
mod seen;
mod stress;
#[cfg(unix)]
mod terminal;
mod workbench;
