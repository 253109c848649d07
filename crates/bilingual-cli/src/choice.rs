//! Which language the user reads.

use std::env;
use std::ffi::OsString;

use bilingual::{Locale, Text, text};

const VARIABLE: &str = "GRIDLAB_LOCALE";

/// By `--locale`, or else the variable, or else the system. The flag is looked for before clap
/// runs, because clap's own help and errors depend on it; clap still refuses a bad value.
pub fn from(args: &[OsString]) -> Result<Locale, Text> {
    let words: Vec<_> =
        args.iter().map(|arg| arg.to_string_lossy()).take_while(|arg| arg != "--").collect();
    let flagged = words.iter().enumerate().rev().find_map(|(at, word)| {
        match word.strip_prefix("--locale")? {
            "" => of_tag(words.get(at + 1)?),
            attached => of_tag(attached.strip_prefix('=')?),
        }
    });
    if let Some(locale) = flagged {
        return Ok(locale);
    }
    let system = || sys_locale::get_locale().and_then(|tag| of_tag(&tag)).unwrap_or_default();
    let value = env::var_os(VARIABLE).unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(system()),
        tag => of_tag(tag).ok_or_else(|| {
            system().choose();
            text!(
                "{VARIABLE} must be en or ko, and is {tag:?}",
                "{VARIABLE}의 값은 en 또는 ko여야 합니다. 지금 값: {tag:?}"
            )
        }),
    }
}

/// From `ko`, `ko-KR`, `ko_KR.UTF-8` and the like.
fn of_tag(tag: &str) -> Option<Locale> {
    let language = tag.split(['-', '_', '.']).next()?;
    [Locale::English, Locale::Korean]
        .into_iter()
        .find(|it| it.code().eq_ignore_ascii_case(language))
}
