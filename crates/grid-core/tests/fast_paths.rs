//! The readers' fast paths give what their plain paths give, wherever a chunk ends.

use std::io::{self, Cursor, Read};

use grid_core::{InputError, Scanner};
use rstest::rstest;

/// Hands over at most `size` bytes at a time.
struct Chunks {
    text: Cursor<String>,
    size: usize,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.text.by_ref().take(self.size as u64).read(buffer)
    }
}

/// A fast path must see what follows its word, so a `size` of 1 leaves everything to the plain path.
fn in_chunks(text: &str, size: usize) -> Scanner {
    Scanner::new(Chunks { text: Cursor::new(text.to_string()), size })
}

/// Each word's place and line, and the error that ends the reading.
fn places(mut input: Scanner) -> (Vec<(usize, InputError)>, InputError) {
    let mut places = Vec::new();
    loop {
        match input.word("turn", &["U+", "U", "U++", "왼쪽"]) {
            Ok(place) => places.push((place, input.error("here"))),
            Err(error) => return (places, error),
        }
    }
}

#[rstest]
#[case::prefixes_of_each_other("U U+ U++ U+ U\n", &[1, 0, 2, 0, 1])]
#[case::several_lines("U U+\nU U++\r\n\nU \n U+ U", &[1, 0, 1, 2, 1, 0, 1])]
#[case::odd_spaces("U  U+\tU U+\u{A0}U \u{200B}U\n", &[1, 0, 1, 0, 1, 1])]
#[case::not_ascii("U 왼쪽 U U왼쪽 U\n", &[1, 3, 1])]
#[case::unknown("U\nU+ U- U\n", &[1, 0])]
#[case::control_character("U U+\0 U\n", &[1])]
fn words_are_the_same_in_chunks_of_any_size(#[case] text: &str, #[case] expected: &[usize]) {
    let plain = places(in_chunks(text, 1));
    assert_eq!(plain.0.iter().map(|&(place, _)| place).collect::<Vec<_>>(), expected);
    for size in 2..=text.len() {
        assert_eq!(places(in_chunks(text, size)), plain, "in chunks of {size}");
    }
}

/// A list of four numbers, the line of its last, and what the next reader finds.
fn list(mut input: Scanner) -> Result<(Vec<i32>, InputError, i32), InputError> {
    let numbers = input.list("A", 4, -5..=20_000_000)?;
    Ok((numbers, input.error("here"), input.int("next", 0..=9)?))
}

#[rstest]
#[case::short("1 2 34 567", Some([1, 2, 34, 567]))]
#[case::long("1 8901 23456 789012", Some([1, 8901, 23_456, 789_012]))]
#[case::seven_and_eight_digits("1 9999999 20000000 0", Some([1, 9_999_999, 20_000_000, 0]))]
#[case::signs_and_zeros("1 -5 +6 0000007", Some([1, -5, 6, 7]))]
#[case::several_lines("1 2\n3\r\n\n4", Some([1, 2, 3, 4]))]
#[case::odd_spaces("1  2\t3 \u{A0}4", Some([1, 2, 3, 4]))]
#[case::just_below_the_digits("1 2 3/ 4", None)]
#[case::just_above_the_digits("1 2 3: 4", None)]
#[case::not_ascii("1 2 3º 4", None)]
#[case::too_large("1\n2 20000001 4", None)]
fn lists_are_the_same_in_chunks_of_any_size(
    #[case] text: &str,
    #[case] expected: Option<[i32; 4]>,
) {
    let text = format!("{text} 7 8 9 8 7\n");
    let plain = list(in_chunks(&text, 1));
    let found = plain.clone().ok().map(|(numbers, _, next)| (numbers, next));
    assert_eq!(found, expected.map(|numbers| (numbers.to_vec(), 7)));
    for size in 2..=text.len() {
        assert_eq!(list(in_chunks(&text, size)), plain, "in chunks of {size}");
    }
}

#[rstest]
fn a_list_refuses_a_number_just_out_of_range(#[values(9, 1001)] number: i32) {
    let text = format!("10 1000\n10 1000 {number} 10 10 10 10\n");
    let message = format!("line 2: A: expected a number from 10 to 1000, found \"{number}\"");
    for size in 1..=text.len() {
        let error = in_chunks(&text, size).list("A", 9, 10..=1000).unwrap_err();
        assert_eq!(error.to_string(), message, "in chunks of {size}");
    }
}
