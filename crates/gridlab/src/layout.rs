//! Whether a case was typed in the official layout.
//!
//! gridlab takes a case's values in order, whatever their lines. So a value on the wrong line gives
//! a legal case, but perhaps not the one that was meant.

use bilingual::{Text, text};

/// The first line of `typed` whose length differs from its line's in `official`, as a sentence.
pub fn first_difference(typed: &str, official: &str) -> Option<Text> {
    let mut pairs = lines(typed).zip(lines(official));
    let ((line, typed), (_, official)) = pairs.find(|(a, b)| a.1.len() != b.1.len())?;
    let (found, wanted) = (typed.len(), official.len());
    Some(match typed.iter().all(|word| word.parse::<i64>().is_ok()) {
        true => text!(found =>
            "line {line} has 1 number and not {wanted}. gridlab reads the numbers in order, whatever their lines; check that each is where you meant it",
            "line {line} has {found} numbers and not {wanted}. gridlab reads the numbers in order, whatever their lines; check that each is where you meant it",
            "{line}번째 줄의 수가 {wanted}개가 아니라 {found}개입니다. gridlab은 줄 구분 없이 순서대로 읽으므로 의도한 입력인지 확인하세요"
        ),
        false => text!(found =>
            "line {line} has 1 word and not {wanted}. gridlab reads the words in order, whatever their lines; check that each is where you meant it",
            "line {line} has {found} words and not {wanted}. gridlab reads the words in order, whatever their lines; check that each is where you meant it",
            "{line}번째 줄의 값이 {wanted}개가 아니라 {found}개입니다. gridlab은 줄 구분 없이 순서대로 읽으므로 의도한 입력인지 확인하세요"
        ),
    })
}

/// The lines that are not blank, each as its number and its words.
fn lines(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}');
    let words = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(move |line| line.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>());
    (1..).zip(words).filter(|(_, words)| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_same("2 2\n1 2\n3 L\n", None)]
    #[case::spaced_out("\r\n 2\t2 \r\n\r\n1\u{A0}2\r\n\u{200B}\r\n3  L", None)]
    #[case::carriage_returns("2 2\r1 2\r3 L\r", None)]
    #[case::ragged("2 2\n\n1 2 3\nL\n", Some("line 3 has 3 numbers and not 2"))]
    #[case::a_column("2\n2\n1\n2\n3\nL\n", Some("line 1 has 1 number and not 2"))]
    #[case::one_line("2 2 1 2 3 L", Some("line 1 has 6 words and not 2"))]
    fn only_a_value_on_another_line_is_a_difference(
        #[case] typed: &str,
        #[case] said: Option<&str>,
    ) {
        let difference = super::first_difference(typed, "2 2\n1 2\n3 L\n");
        assert_eq!(difference.as_ref().and_then(|it| it.english().split('.').next()), said);
    }
}
