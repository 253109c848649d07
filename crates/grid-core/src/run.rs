use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process;

use super::{InputError, Scanner};

/// A solver's whole `main`: hands standard input to `answer` and prints what it returns.
///
/// Bad input gives one line on standard error and exit status 1. The end of the input is never
/// awaited, so a case pasted into a terminal is answered at once.
pub fn run<T: Display>(answer: impl FnOnce(&mut Scanner) -> Result<T, InputError>) {
    respond(|input| Ok(format!("{}\n", answer(input)?)));
}

/// Like [`run`], for an answer with a line for each item. With no item it prints nothing at all.
pub fn run_lines<L>(answer: impl FnOnce(&mut Scanner) -> Result<L, InputError>)
where
    L: IntoIterator,
    L::Item: Display,
{
    respond(|input| {
        let mut text = String::new();
        for line in answer(input)? {
            fmt::write(&mut text, format_args!("{line}")).expect("a String takes any text");
            text.push('\n');
        }
        Ok(text)
    });
}

fn respond(answer: impl FnOnce(&mut Scanner) -> Result<String, InputError>) {
    let mut input = Scanner::new(io::stdin());
    let text = answer(&mut input).unwrap_or_else(|error| fail(&error));
    if let Err(error) = io::stdout().write_all(text.as_bytes()) {
        fail(&format!("cannot write the answer: {error}"));
    }
    // Only text that has already arrived is looked at.
    input.words.skip_spaces();
    if !input.words.unread().is_empty() {
        let line = input.words.line;
        let _ = writeln!(io::stderr(), "warning: line {line}: extra text after the case, ignored");
    }
}

fn fail(error: &dyn Display) -> ! {
    // `eprintln!` would panic if standard error were closed too.
    let _ = writeln!(io::stderr(), "error: {error}");
    process::exit(1)
}
