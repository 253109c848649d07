//! Every sentence that lab-kit itself says to a user. Each is whole, never joined from parts.

use crate::field::Domain;

/// The caption of the one frame of a problem that draws nothing.
pub(crate) const NOTHING_TO_DRAW: &str = "this problem has nothing to draw";

pub(crate) const EXTRA_TEXT: &str = "extra text after the case";

/// The input holds `found`, or has ended, where a value of `domain` belongs.
pub(crate) fn not_in(name: &str, domain: Domain, found: Option<&str>) -> String {
    let symbols = domain.symbols().join(" ");
    match (domain, found) {
        (Domain::Numbers { low, high }, Some(found)) => {
            format!("{name}: expected a number from {low} to {high}, found {found:?}")
        }
        (Domain::Numbers { low, high }, None) => {
            format!("{name}: expected a number from {low} to {high}, found the end of the input")
        }
        (_, Some(found)) => format!("{name}: expected one of {symbols}, found {found:?}"),
        (_, None) => format!("{name}: expected one of {symbols}, found the end of the input"),
    }
}

/// The input holds a word of `found` characters, or has ended, where a row of `length` belongs.
pub(crate) fn wrong_length(name: &str, length: i64, found: Option<usize>) -> String {
    match found {
        Some(found) => {
            format!(
                "{name}: expected a row of length {length} with no spaces, found length {found}"
            )
        }
        None => format!("{name}: expected a row of length {length}, found the end of the input"),
    }
}
