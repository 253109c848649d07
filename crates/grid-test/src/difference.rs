//! Comparing an answer with the right one, and saying where they part.

use user_files::text::escape;

/// The first line that differs, as `expected` and `got`. Spacing and blank lines do not count.
pub(crate) fn first(expected: &str, got: &str) -> Option<String> {
    let (mut expected, mut got) = (lines(expected), lines(got));
    loop {
        let (right, actual) = (expected.next(), got.next());
        let line = right.or(actual)?.0;
        let words = |line: Option<(usize, &str)>| {
            line.map(|it| it.1.split_whitespace().collect::<Vec<_>>().join(" "))
        };
        let (right, actual) = (words(right), words(actual));
        if right != actual {
            let show = |line: Option<String>| line.map_or("(no more lines)".into(), escape);
            return Some(format!(
                "line {line} differs\n  expected: {}\n       got: {}",
                show(right),
                show(actual)
            ));
        }
    }
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::spacing("1 2\r\n\r\n3", "1  2 \n3\n\n", None)]
    #[case::both_empty("", "\n", None)]
    #[case::second_line(
        "a\nb\nc\n",
        "a\nx\ny\n",
        Some("line 2 differs\n  expected: b\n       got: x")
    )]
    #[case::short(
        "1\n2\n",
        "1\n",
        Some("line 2 differs\n  expected: 2\n       got: (no more lines)")
    )]
    #[case::long(
        "",
        "\x1b\n",
        Some("line 1 differs\n  expected: (no more lines)\n       got: \\x1b")
    )]
    fn the_first_line_that_differs_is_shown(
        #[case] expected: &str,
        #[case] got: &str,
        #[case] shown: Option<&str>,
    ) {
        assert_eq!(super::first(expected, got).as_deref(), shown);
    }
}
