//! Where an output first leaves the answer.

use itertools::Itertools;

/// The lines that hold the first words to differ. A judge ignores spacing, so the two may have
/// different numbers.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    pub expected: Line<'a>,
    pub actual: Line<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Trimmed. Empty only if the text has ended before this line.
    pub text: &'a str,
}

impl<'a> Difference<'a> {
    /// `None` if a judge would take one for the other.
    pub fn between(expected: &'a str, actual: &'a str) -> Option<Difference<'a>> {
        let word = |(word, _): &(&'a str, Line)| *word;
        let mut pairs = words(expected).zip_longest(words(actual)).map(|it| it.left_and_right());
        let (right, found) = pairs.find(|(a, b)| a.as_ref().map(word) != b.as_ref().map(word))?;
        let line = |place: Option<(&str, Line<'a>)>, text: &str| {
            let past_the_end = Line { number: text.trim_ascii_end().lines().count() + 1, text: "" };
            place.map_or(past_the_end, |(_, line)| line)
        };
        Some(Difference { expected: line(right, expected), actual: line(found, actual) })
    }
}

fn words(text: &str) -> impl Iterator<Item = (&str, Line<'_>)> {
    let lines = (1..).zip(text.lines()).map(|(number, it)| Line { number, text: it.trim_ascii() });
    lines.flat_map(|line| line.text.split_ascii_whitespace().map(move |word| (word, line)))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::wrong_word("a\nb c\nd\n", "a\r\nb x\r\ny\r\n", (2, "b c"), (2, "b x"))]
    #[case::blank_lines_between("a\nb\nc\n", "a\n\nb\n\nx\n", (3, "c"), (5, "x"))]
    #[case::all_on_one_line("a\nb\nc\n", "a b x", (3, "c"), (1, "a b x"))]
    #[case::too_short("a\nb\n", "a\n\n", (2, "b"), (2, ""))]
    #[case::too_long("a\n", "a\nb\n", (2, ""), (2, "b"))]
    #[case::nothing_expected("", "0\n", (1, ""), (1, "0"))]
    fn the_first_wrong_word_gives_the_lines(
        #[case] expected: &str,
        #[case] actual: &str,
        #[case] right: (usize, &str),
        #[case] found: (usize, &str),
    ) {
        let Difference { expected, actual } = Difference::between(expected, actual).unwrap();
        assert_eq!([expected, actual].map(|line| (line.number, line.text)), [right, found]);
    }

    #[rstest]
    #[case("1\n2\n", " 1 2\r\n\n")]
    #[case("", "\n")]
    fn spacing_is_no_difference(#[case] expected: &str, #[case] actual: &str) {
        assert_eq!(Difference::between(expected, actual), None);
    }
}
