//! The keys behind what a Korean input method sends, on the usual two-set (두벌식) layout.
//!
//! Each table is in Unicode's order. Shift is ignored, so `ㅃ` is Q as `ㅂ` is.

/// `ㄱ` to `ㅎ`, standing alone.
const CONSONANTS: [&str; 30] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g",
];
/// `ㅏ` to `ㅣ`, alone or in a syllable.
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];
const INITIALS: [&str; 19] =
    ["r", "r", "s", "e", "e", "f", "a", "q", "q", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g"];
const FINALS: [&str; 28] = [
    "", "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "t", "d", "w", "c", "z", "x", "v", "g",
];

/// The keys that were pressed to type `typed`, in lower case: D and then K make `아`.
pub fn keys(typed: char) -> String {
    let from = |first: char| typed as usize - first as usize;
    match typed {
        'ㄱ'..='ㅎ' => CONSONANTS[from('ㄱ')].into(),
        'ㅏ'..='ㅣ' => VOWELS[from('ㅏ')].into(),
        '가'..='힣' => {
            let (open, last) = (from('가') / FINALS.len(), from('가') % FINALS.len());
            [INITIALS[open / VOWELS.len()], VOWELS[open % VOWELS.len()], FINALS[last]].concat()
        }
        _ => typed.to_ascii_lowercase().into(),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::top_row("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "qwertyuiop")]
    #[case::middle_row("ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "asdfghjkl")]
    #[case::bottom_row("ㅋㅌㅊㅍㅠㅜㅡ", "zxcvbnm")]
    #[case::shifted("ㅃㅉㄸㄲㅆㅒㅖQ", "qwertopq")]
    #[case::joined("ㅘㅚㄼㄻ", "hkhlfqfa")]
    #[case::syllables("가안녕왈밟힣", "rkdkssuddhkfqkfqglg")]
    #[case::others("3?[ é", "3?[ é")]
    fn text_gives_the_keys_that_typed_it(#[case] text: &str, #[case] keys: &str) {
        assert_eq!(text.chars().map(super::keys).collect::<String>(), keys);
    }
}
