//! `cargo solver` as its users run it. `scripts/check-install` builds and tests what `new` makes.

mod bundle;
mod new;
mod scratch;
mod submissions;
