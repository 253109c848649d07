//! The readers of letters, words, unspaced rows, 64-bit numbers and positions counted from 0.

use std::io::{self, Cursor};

use grid_core::{Bordered, InputError, Pos, Scanner};
use rstest::rstest;

fn scanner(text: &str) -> Scanner {
    Scanner::new(Cursor::new(text.to_string()))
}

#[rstest]
#[case::clean("D F- #.가 0110\n-9000000000 0 2\n")]
#[case::notepad("\u{FEFF}D\tF-\r\n\r\n#.가\u{A0}0110\r\n-9000000000 0 2")]
fn each_kind_of_value_is_read(#[case] text: &str) {
    let mut input = scanner(text);
    assert_eq!(input.letter("C", "LD"), Ok('D'));
    assert_eq!(input.word("turn", &["F+", "F-"]), Ok(1));
    assert_eq!(input.letters("row", 3, ".#가"), Ok(vec!['#', '.', '가']));
    assert_eq!(input.digits("gear", 4, 0..=1), Ok(vec![0, 1, 1, 0]));
    assert_eq!(input.long("sum", i64::MIN..=0), Ok(-9_000_000_000));
    assert_eq!(input.pos_from_zero("die", 1, 3), Ok(Pos::new(0, 2)));
}

type Reader = fn(&mut Scanner) -> Option<InputError>;
const LETTER: Reader = |input| input.letter("C", "LD").err();
const WORD: Reader = |input| input.word("turn", &["F+", "F-"]).err();
const LETTERS: Reader = |input| input.letters("row", 3, ".#").err();
const DIGITS: Reader = |input| input.digits("gear", 2, 0..=1).err();
const LONG: Reader = |input| input.long("A", 0..=i64::MAX).err();
const POS: Reader = |input| input.pos_from_zero("die", 2, 3).err();

#[rstest]
#[case(LETTER, "\nd", r#"line 2: C: expected one letter out of "LD", found "d""#)]
#[case(LETTER, "LD", r#"line 1: C: expected one letter out of "LD", found "LD""#)]
#[case(WORD, "F", r#"line 1: turn: expected one of F+ F-, found "F""#)]
#[case(WORD, "", "line 1: turn: expected one of F+ F-, found the end of the input")]
#[case(
    LETTERS,
    "..#.",
    r#"line 1: row: expected 3 characters out of ".#", with no spaces, found "..#.""#
)]
#[case(
    LETTERS,
    "\n\n.O#",
    r#"line 3: row: expected 3 characters out of ".#", with no spaces, found ".O#""#
)]
#[case(DIGITS, "0 1", r#"line 1: gear: expected 2 digits from 0 to 1, with no spaces, found "0""#)]
#[case(DIGITS, "02", r#"line 1: gear: expected 2 digits from 0 to 1, with no spaces, found "02""#)]
#[case(
    LONG,
    "9223372036854775808",
    r#"line 1: A: expected a number from 0 to 9223372036854775807, found "9223372036854775808""#
)]
#[case(POS, "1\n3", r#"line 2: die column: expected a number from 0 to 2, found "3""#)]
fn errors_name_the_line_and_the_quantity(
    #[case] read: Reader,
    #[case] text: &str,
    #[case] message: &str,
) {
    assert_eq!(read(&mut scanner(text)).unwrap().to_string(), message);
}

#[rstest]
fn an_endless_word_is_an_error(#[values(LETTER, WORD, LETTERS, DIGITS, LONG)] read: Reader) {
    assert!(read(&mut Scanner::new(io::repeat(b'0'))).is_some());
}

#[test]
fn a_row_may_be_longer_than_the_scanners_buffer() {
    let mut input = scanner(&format!("1 {} 2", "#.".repeat(20_000)));
    assert_eq!(input.int("N", 1..=1), Ok(1));
    assert_eq!(input.letters("row", 40_000, ".#"), Ok(['#', '.'].repeat(20_000)));
    assert_eq!(input.int("M", 2..=2), Ok(2));
}

#[test]
fn filling_a_board_leaves_its_border() {
    let mut board = Bordered::new(2, 2, 1, -1);
    scanner("1 2\n3 4\n").fill_inside("A", 0..=9, &mut board).unwrap();
    assert_eq!(board.line(), [1, 2, -1, -1, 3, 4]);
}
