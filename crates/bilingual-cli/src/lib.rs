//! Chooses the user's language, and gives a clap command line its Korean.
//!
//! This is the inside of `gridlab` and `cargo solver`, and promises no stable interface.

mod choice;
mod korean;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process;
use std::str::FromStr;

#[doc(hidden)]
pub use bilingual::phrase;
use bilingual::{Locale, text};
use clap::{Arg, Command, Parser};

/// A help text in the current language, from its English and its Korean.
#[macro_export]
macro_rules! help {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::phrase!($english, $korean).current()
    };
}

/// Chooses the program's language and parses `args`. Like clap, it ends the program after printing
/// help, or with exit status 2 after an error.
pub fn parse<P: Parser>(args: Vec<OsString>) -> P {
    choice::from(&args).unwrap_or_else(|why| fail(&why)).choose();
    let matches = command::<P>().try_get_matches_from(args);
    matches.and_then(|it| P::from_arg_matches(&it)).unwrap_or_else(|error| {
        match korean::error(&error).filter(|_| Locale::current() == Locale::Korean) {
            Some(message) => fail(&message),
            None => error.exit(),
        }
    })
}

/// The command line of `P` in the current language, with `--locale` added.
pub fn command<P: Parser>() -> Command {
    let locale =
        Arg::new("locale").long("locale").value_name("LANGUAGE").value_parser(["en", "ko"]);
    let help = help!(
        "English or Korean [default: GRIDLAB_LOCALE, or else the system's]",
        "영어 또는 한국어 [기본값: GRIDLAB_LOCALE, 없으면 시스템 언어]"
    );
    let command = P::command().arg(locale.help(help).global(true).display_order(100));
    if Locale::current() == Locale::Korean { korean::command(command) } else { command }
}

/// A value parser for a whole number in `range`, whose error is in the current language.
pub fn whole_number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |typed| {
        let (low, high) = (range.start(), range.end());
        let expected = || {
            text!(
                "expected a whole number from {low} to {high}",
                "{low} 이상 {high} 이하의 정수여야 합니다"
            )
        };
        typed
            .parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| expected().to_string())
    }
}

fn fail(message: &dyn Display) -> ! {
    let _ = writeln!(io::stderr(), "{}", text!("error: {message}", "오류: {message}"));
    process::exit(2)
}
