//! What the two halves say, and which pairs the compiler refuses.

use bilingual::{Locale, Text, phrase, placeholders, text};
use rstest::rstest;

#[test]
fn a_text_inside_another_takes_the_language_of_each_half() {
    let inner = text!("{count} turns", "{count}턴", count = 1 + 2);
    let outer = Locale::Korean.scope(|| text!("After {inner}.", "{inner} 뒤입니다."));
    assert_eq!([outer.english(), outer.get(Locale::Korean)], ["After 3 turns.", "3턴 뒤입니다."]);
}

#[test]
fn a_scope_ends_and_english_is_the_default() {
    let shark = phrase!("shark", "상어");
    assert_eq!(Locale::Korean.scope(|| shark.to_string()), "상어");
    assert_eq!(shark.to_string(), "shark");
    assert_eq!(Text::from(shark).get(Locale::Korean), "상어");
}

#[test]
fn an_argument_is_evaluated_once() {
    let mut numbers = 1..;
    let text = text!("Line {line}", "{line}번째 줄", line = numbers.next().unwrap());
    assert_eq!((text.get(Locale::Korean), numbers.next()), ("1번째 줄", Some(2)));
}

#[rstest]
#[case::reordered("{a} of {b:?}", "{b} 중 {a:>3}, {a}", true)]
#[case::escaped_brace("{{a}} {b}", "{b}", true)]
#[case::missing("{a} {b}", "{a}", false)]
#[case::extra("{a}", "{a} {b}", false)]
#[case::prefix("{row}", "{rows}", false)]
#[case::empty_half("Done.", "", false)]
fn halves_must_name_the_same_things(#[case] english: &str, #[case] korean: &str, #[case] ok: bool) {
    assert_eq!(std::panic::catch_unwind(|| placeholders::check(english, korean)).is_ok(), ok);
}
