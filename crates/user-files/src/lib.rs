//! Users' files: read within a limit, turned into text, shown safely and written whole.
//!
//! This is the inside of `gridlab` and `cargo solver`, and promises no stable interface.

mod encoding;
pub mod files;
pub mod text;
