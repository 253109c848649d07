use std::fmt::Display;
use std::io::{self, Write};
use std::process;

use super::{InputError, Scanner};

/// A solver's whole `main`: hands standard input to `answer` and prints what it returns.
///
/// Bad input gives one line on standard error and exit status 1. The end of the input is never
/// awaited, so a case pasted into a terminal is answered at once.
pub fn run<T: Display>(answer: impl FnOnce(&mut Scanner) -> Result<T, InputError>) {
    let mut input = Scanner::new(io::stdin());
    let answer = answer(&mut input).unwrap_or_else(|error| fail(&error));
    if let Err(error) = writeln!(io::stdout(), "{answer}") {
        fail(&format!("cannot write the answer: {error}"));
    }
    if let Some(line) = input.leftover_line() {
        let _ = writeln!(io::stderr(), "warning: line {line}: extra text after the case, ignored");
    }
}

fn fail(error: &dyn Display) -> ! {
    // `eprintln!` would panic if standard error were closed too.
    let _ = writeln!(io::stderr(), "error: {error}");
    process::exit(1)
}
