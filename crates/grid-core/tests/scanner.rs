//! The scanner: what it accepts, what its errors say, and that its two paths agree.

use std::collections::VecDeque;
use std::io::{self, Read};

use grid_core::{Dir, InputError, Pos, Scanner};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

/// A stream that arrives in the given pieces.
struct Pieces(VecDeque<Vec<u8>>);

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.0.pop_front().unwrap_or_default();
        buffer[..piece.len()].copy_from_slice(&piece);
        Ok(piece.len())
    }
}

fn in_pieces<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Scanner {
    let pieces = pieces.into_iter().filter(|piece| !piece.is_empty());
    Scanner::new(Pieces(pieces.map(Vec::from).collect()))
}

fn one_by_one(mut input: Scanner, count: usize) -> Result<Vec<i32>, InputError> {
    (0..count).map(|_| input.int("A", -1..=1000)).collect()
}

fn all_at_once(mut input: Scanner, count: usize) -> Result<Vec<i32>, InputError> {
    let mut numbers = vec![0; count];
    input.fill("A", -1..=1000, &mut numbers).map(|()| numbers)
}

#[rstest]
#[case::clean("1 20 -1\n1000\n")]
#[case::crlf("1 20 -1\r\n1000\r\n")]
#[case::byte_order_mark("\u{FEFF}1 20 -1 1000")]
#[case::tabs_and_blank_lines("\n\n1\t20  -1 \n\n1000 \n")]
#[case::no_break_spaces("1\u{A0}20\u{202F}-1\u{3000}1000\u{200B}")]
#[case::signs_and_zeros("+1 020 -01 001000")]
fn spelling_does_not_matter(#[case] text: &'static str) {
    assert_eq!(all_at_once(Scanner::new(text.as_bytes()), 4), Ok(vec![1, 20, -1, 1000]));
}

#[rstest]
#[case::empty(b"", 1, "the end of the input")]
#[case::missing(b"1\n2\n\n", 2, "the end of the input")]
#[case::word(b"1\n\nten 3", 3, "\"ten\"")]
#[case::too_large(b"1 1001 3 4 5", 1, "\"1001\"")]
#[case::too_small(b"1\n-2 3", 2, "\"-2\"")]
#[case::wraps_to_one(b"4294967297", 1, "\"4294967297\"")]
#[case::decimal(b"1 2.0 3", 1, "\"2.0\"")]
#[case::bare_sign(b"- 1", 1, "\"-\"")]
#[case::escape(b"\x1b[2J", 1, "\"\\u{1b}[2J\"")]
fn errors_name_the_line_and_the_quantity(
    #[case] text: &'static [u8],
    #[case] line: u32,
    #[case] found: &str,
) {
    let message = format!("line {line}: A: expected a number from -1 to 1000, found {found}");
    assert_eq!(all_at_once(Scanner::new(text), 3).unwrap_err().to_string(), message);
}

#[rstest]
#[case::little_endian(b"\xFF\xFE1\0 \0")]
#[case::big_endian(b"\xFE\xFF\x001\0 ")]
#[case::unmarked(b"1\0 \0")]
fn utf16_is_named(#[case] text: &'static [u8]) {
    assert!(one_by_one(Scanner::new(text), 1).unwrap_err().to_string().contains("UTF-16"));
}

#[rstest]
fn an_endless_word_is_an_error(#[values(b'0', b'7', b'x', 0)] byte: u8) {
    assert!(one_by_one(Scanner::new(io::repeat(byte)), 1).is_err());
}

#[test]
fn nothing_is_read_past_the_last_line() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a terminal would block here")
        }
    }
    assert_eq!(all_at_once(Scanner::new(b"1 2 3\n".chain(Silent)), 3), Ok(vec![1, 2, 3]));
}

#[test]
fn statement_numbering_is_converted_while_reading() {
    let mut input = Scanner::new("2 3 3\n1 4".as_bytes());
    assert_eq!(input.pos("piece", 2, 3), Ok(Pos::new(1, 2)));
    assert_eq!(input.choice("d", 1, &Dir::RIGHT_LEFT_UP_DOWN), Ok(Dir::Up));
    assert_eq!(
        input.pos("piece", 2, 3).unwrap_err().to_string(),
        "line 2: piece column: expected a number from 1 to 3, found \"4\""
    );
}

#[test]
fn numbers_survive_the_ends_of_full_chunks() {
    let numbers: Vec<i32> = (0..20_000).map(|index| index * 37 % 1001).collect();
    let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
    for indent in 0..5 {
        let input = Scanner::new(io::Cursor::new(" ".repeat(indent) + &text));
        assert_eq!(all_at_once(input, numbers.len()).as_ref(), Ok(&numbers));
    }
}

fn fragment() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        40 => "[0-9]{1,3} ".prop_map(String::into_bytes),
        8 => "(1000|-1|[0-9])( |\n|\r\n|\t|\u{A0}|\u{FEFF}|  )".prop_map(String::into_bytes),
        1 => "[0-9]{4,5} |0{20,30}".prop_map(String::into_bytes),
        1 => prop::collection::vec(any::<u8>(), 1..3),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_fast_path_agrees_with_the_plain_one_across_every_chunk_boundary(
        fragments in prop::collection::vec(fragment(), 0..30),
        count in 1..25usize,
    ) {
        let text = fragments.concat();
        // The fast paths need five bytes in hand, so a byte at a time takes the plain one.
        let expected = one_by_one(in_pieces(text.chunks(1)), count);
        for cut in 0..=text.len() {
            let pieces = [&text[..cut], &text[cut..]];
            prop_assert_eq!(&one_by_one(in_pieces(pieces), count), &expected);
            prop_assert_eq!(&all_at_once(in_pieces(pieces), count), &expected);
        }
        prop_assert_eq!(&all_at_once(in_pieces(text.chunks(1)), count), &expected);
    }
}
