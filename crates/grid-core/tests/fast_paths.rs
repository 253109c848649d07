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
