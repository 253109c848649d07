//! Users' bytes into text, and users' text safely onto a terminal.

use std::fmt::Write;
use std::path::Path;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and failing those CP949, which
/// Korean Windows editors save.
pub fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => EUC_KR,
    };
    // A byte order mark overrides the guess, and is removed.
    guess.decode(bytes).0.into_owned()
}

/// Spells out whatever a terminal would act on or hide: control characters other than line feed
/// and tab, direction overrides, and bytes that are not UTF-8.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\n' | '\t' => text.push(c),
                _ if c.is_ascii_control() => text.extend((c as u8).escape_ascii().map(char::from)),
                '\u{80}'..='\u{9F}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' => {
                    text.extend(c.escape_unicode())
                }
                '\u{2066}'..='\u{2069}' | '\u{FEFF}' => text.extend(c.escape_unicode()),
                _ => text.push(c),
            }
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

/// A path, fit to print on one line.
pub fn path(path: &Path) -> String {
    escape(path.as_os_str().as_encoded_bytes()).replace('\n', "\\n")
}

/// A path as an argument of a command, where a leading hyphen would make it a flag.
pub fn argument(path: &Path) -> String {
    let path = path.to_string_lossy();
    format!("{}{path}", if path.starts_with('-') { "./" } else { "" })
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
    fn every_encoding_is_decoded(#[case] bytes: &[u8], #[case] text: &str) {
        assert_eq!(super::decode(bytes), text);
    }

    #[rstest]
    #[case::kept("원판\t1\n".as_bytes(), "원판\t1\n")]
    #[case::escape_sequence(b"\x1b[2J\r", "\\x1b[2J\\r")]
    #[case::not_utf8(b"1\xFF", "1\\xff")]
    #[case::eight_bit_control("\u{9B}\u{202E}".as_bytes(), "\\u{9b}\\u{202e}")]
    fn nothing_reaches_the_terminal_as_a_command(#[case] bytes: &[u8], #[case] text: &str) {
        assert_eq!(super::escape(bytes), text);
    }
}
