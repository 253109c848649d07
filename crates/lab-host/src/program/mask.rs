//! Blanks comments and strings, so that a search of source text meets only code.

use super::Language;

/// `text` with every byte of a comment or inside a string turned into a space. Line feeds and the
/// quotes stay, so lines and offsets keep their meaning.
pub fn code(text: &str, language: Language) -> String {
    let marks: &[(&str, &str)] = match language {
        Language::Python | Language::Pypy => {
            &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\""), ("'", "'"), ("\"", "\"")]
        }
        Language::Java => {
            &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'", "'"), ("\"", "\"")]
        }
        _ => &[("//", "\n"), ("/*", "*/"), ("`", "`"), ("'", "'"), ("\"", "\"")],
    };
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(next) = rest.chars().next() {
        let Some(&(open, close)) = marks.iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let is_string = open == close;
        let end = open.len() + length_until(&rest[open.len()..], close, is_string);
        let (inside, after) = rest.split_at(end);
        let (quote, inside) = if is_string { inside.split_at(open.len()) } else { ("", inside) };
        code += quote;
        code.extend(inside.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = after.strip_prefix(close).map_or(after, |after| {
            code += if close == "*/" { "  " } else { close };
            after
        });
    }
    code
}

/// A lone quote, as in a Rust lifetime or `1'000`, hides no more than the rest of its line.
fn length_until(text: &str, close: &str, has_escapes: bool) -> usize {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        if text[at..].starts_with(close) || (c == '\n' && ["'", "\""].contains(&close)) {
            return at;
        }
        if c == '\\' && has_escapes {
            chars.next();
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(Language::Cpp, "a // b\nc /* d\n*/ e", "a     \nc     \n   e")]
    #[case(Language::Java, r#"f("\"//", '{');"#, r#"f("    ", ' ');"#)]
    #[case(Language::Python, "a // 2 # b\n'''c\n'''", "a // 2    \n''' \n'''")]
    #[case(Language::Cpp, "1'000;\nx /* 판", "1'    \nx       ")]
    fn only_code_is_left(#[case] language: Language, #[case] text: &str, #[case] left: &str) {
        assert_eq!(code(text, language), left);
    }
}
