//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8, UTF-16 or an older encoding such as CP949, which Korean Windows editors save.
pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrides the guess, and is removed.
    guess(bytes).decode(bytes).0.into_owned()
}

/// Like [`decode`], for text that is handed back to its author and so must not be garbled. One
/// stray byte can make a whole file look like another encoding; the error is that byte's line.
pub fn decode_exactly(bytes: &[u8]) -> Result<String, usize> {
    let encoding = match guess(bytes) {
        unicode if [UTF_8, UTF_16BE, UTF_16LE].contains(&unicode) => unicode,
        _ if has_more_hangul_than_damage(bytes) => UTF_8,
        _ => EUC_KR,
    };
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => Err(1 + text.lines().take_while(|it| !it.contains('\u{FFFD}')).count()),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // Neither chardetng nor encoding_rs finds UTF-16 that has lost its mark.
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(b"kr"), Utf8Detection::Allow)
        }
    }
}

/// Read as UTF-8. In CP949 text a syllable turns up only by chance, among far more damage.
fn has_more_hangul_than_damage(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.matches(|c| ('가'..='힣').contains(&c)).count() * 2 > text.matches('\u{FFFD}').count()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::plain(b"1 2", "1 2")]
    #[case::marked_utf8(b"\xEF\xBB\xBF1", "1")]
    #[case::powershell(b"\xFF\xFE1\0 \x002\0", "1 2")]
    #[case::unmarked_big_endian(b"\x001\0 \x002", "1 2")]
    #[case::cp949(b"// \xBF\xF8\xC6\xC7", "// 원판")]
    #[case::cp949_beyond_euc_kr(b"// \x8C\x63", "// 똠")]
    #[case::cp949_wide_space(b"1\xA1\xA12", "1\u{3000}2")]
    #[case::cp949_with_a_chance_syllable(b"// \xB0\xE8\xBB\xEA\xB0\xA1\xB4\xC9", "// 계산가능")]
    fn every_encoding_is_decoded(#[case] bytes: &[u8], #[case] text: &str) {
        assert_eq!(super::decode(bytes), text);
        assert_eq!(super::decode_exactly(bytes).as_deref(), Ok(text));
    }

    #[test]
    fn every_syllable_alone_is_read_as_cp949() {
        for syllable in '가'..='힣' {
            let text = format!("int a; // {syllable}\n");
            let bytes = encoding_rs::EUC_KR.encode(&text).0;
            assert!(str::from_utf8(&bytes).is_ok() || super::decode(&bytes) == text, "{text}");
        }
    }

    #[rstest]
    #[case::utf8(["// 원판\n".as_bytes(), b"\n// caf\xE9\n"].concat(), 3)]
    #[case::utf8_that_is_also_cp949(["// 가".as_bytes(), b"\xB0\n"].concat(), 1)]
    #[case::marked_utf8(b"\xEF\xBB\xBF\n\xFF".into(), 2)]
    #[case::cp949(b"// \xBF\xF8\xC6\xC7\n// \xFF\n".into(), 2)]
    fn a_stray_byte_is_found_and_garbles_nothing(#[case] bytes: Vec<u8>, #[case] line: usize) {
        assert_eq!(super::decode_exactly(&bytes), Err(line));
    }
}
