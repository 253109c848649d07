//! Every sentence that lab-kit itself says to a user. Each is whole, never joined from parts.

use crate::field::Domain;
use crate::{Phrase, Text, phrase, text};

/// The caption of the one frame of a problem that draws nothing.
pub(crate) const NOTHING_TO_DRAW: Phrase =
    phrase!("this problem has nothing to draw", "이 문제에는 그림으로 보여 줄 것이 없습니다");

pub(crate) const EXTRA_TEXT: Phrase =
    phrase!("extra text after the case", "입력이 끝난 뒤에 내용이 더 있습니다");

/// Words that a lab gave in English alone, which is then what both languages show.
pub(crate) const fn in_english(words: &'static str) -> Phrase {
    Phrase::new(words, words)
}

/// The one of `known` whose English is `english`, or else just that.
pub(crate) fn among(known: &[Phrase], english: &'static str) -> Phrase {
    known.iter().copied().find(|it| it.english() == english).unwrap_or(in_english(english))
}

pub(crate) fn on_line(line: usize, message: &str) -> Text {
    text!("line {line}: {message}", "{line}번째 줄: {message}")
}

/// The input holds `found`, or has ended, where a value of `domain` belongs.
pub(crate) fn not_in(name: Phrase, domain: Domain, found: Option<&str>) -> Text {
    let symbols = domain.symbols().join(" ");
    match (domain, found) {
        (Domain::Numbers { low, high }, Some(found)) => text!(
            "{name}: expected a number from {low} to {high}, found {found:?}",
            "{name}: {low} 이상 {high} 이하의 정수가 와야 하는데, 입력된 값은 {found:?}입니다"
        ),
        (Domain::Numbers { low, high }, None) => text!(
            "{name}: expected a number from {low} to {high}, found the end of the input",
            "{name}: {low} 이상 {high} 이하의 정수가 와야 하는데, 입력이 끝났습니다"
        ),
        (_, Some(found)) => text!(
            "{name}: expected one of {symbols}, found {found:?}",
            "{name}: {symbols} 중 하나가 와야 하는데, 입력된 값은 {found:?}입니다"
        ),
        (_, None) => text!(
            "{name}: expected one of {symbols}, found the end of the input",
            "{name}: {symbols} 중 하나가 와야 하는데, 입력이 끝났습니다"
        ),
    }
}

/// The input holds a word of `found` characters, or has ended, where a row of `length` belongs.
pub(crate) fn wrong_length(name: Phrase, length: i64, found: Option<usize>) -> Text {
    match found {
        Some(found) => text!(
            "{name}: expected a row of length {length} with no spaces, found length {found}",
            "{name}: 공백 없이 {length}글자가 와야 하는데, {found}글자입니다"
        ),
        None => text!(
            "{name}: expected a row of length {length}, found the end of the input",
            "{name}: {length}글자가 와야 하는데, 입력이 끝났습니다"
        ),
    }
}
