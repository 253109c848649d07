//! The check that the macros run at compile time.

/// Panics, which fails the build, unless the two format strings are halves of one sentence.
pub const fn check(english: &str, korean: &str) {
    let (english, korean) = (english.as_bytes(), korean.as_bytes());
    assert!(!english.is_empty() && !korean.is_empty(), "one half of this text is empty");
    assert!(all_in(english, korean), "the English has a placeholder that the Korean lacks");
    assert!(all_in(korean, english), "the Korean has a placeholder that the English lacks");
}

const fn all_in(mut format: &[u8], other: &[u8]) -> bool {
    while let Some((name, rest)) = first_name(format) {
        if !has_name(other, name) {
            return false;
        }
        format = rest;
    }
    true
}

const fn has_name(mut format: &[u8], wanted: &[u8]) -> bool {
    while let Some((name, rest)) = first_name(format) {
        if are_equal(name, wanted) {
            return true;
        }
        format = rest;
    }
    false
}

/// The name in the first placeholder, and what follows it.
const fn first_name(mut format: &[u8]) -> Option<(&[u8], &[u8])> {
    loop {
        format = match format {
            [] => return None,
            [b'{', b'{', rest @ ..] => rest,
            [b'{', rest @ ..] => {
                let mut length = 0;
                while length < rest.len() && !matches!(rest[length], b':' | b'}') {
                    length += 1;
                }
                return Some(rest.split_at(length));
            }
            [_, rest @ ..] => rest,
        }
    }
}

const fn are_equal(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([], []) => true,
        ([a, one @ ..], [b, other @ ..]) => *a == *b && are_equal(one, other),
        _ => false,
    }
}
