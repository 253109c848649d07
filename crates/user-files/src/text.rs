//! Users' bytes into text, and users' text safely onto a terminal.

use std::fmt::Write;
use std::path::Path;

pub use crate::encoding::{decode, decode_exactly};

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
    #[case::kept("원판\t1\n".as_bytes(), "원판\t1\n")]
    #[case::escape_sequence(b"\x1b[2J\r", "\\x1b[2J\\r")]
    #[case::not_utf8(b"1\xFF", "1\\xff")]
    #[case::eight_bit_control("\u{9B}\u{202E}".as_bytes(), "\\u{9b}\\u{202e}")]
    fn nothing_reaches_the_terminal_as_a_command(#[case] bytes: &[u8], #[case] text: &str) {
        assert_eq!(super::escape(bytes), text);
    }
}
