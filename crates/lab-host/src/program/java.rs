//! Finds what a Java file must be called and which class starts it.
//!
//! The source is compiled as it is, under those names, so messages show the user's own classes.

use itertools::Itertools;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub package: Option<String>,
    /// The top-level class that is public, after which the file must be named.
    pub public_class: Option<String>,
    /// The class with a `main` method, as in `Outer$Inner`.
    pub main_class: Option<String>,
}

impl Outline {
    pub fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or("Main"))
    }

    /// What to give `java`.
    pub fn entry_point(&self) -> String {
        self.package
            .iter()
            .map(String::as_str)
            .chain([self.main_class.as_deref().unwrap_or("Main")])
            .join(".")
    }
}

/// The outline of `code`, which has its comments and strings blanked.
pub fn outline(code: &str) -> Outline {
    let words = words(code);
    let mut outline = Outline::default();
    // For each open brace, the class that it opens, if it opens one.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..words.len() {
        match words[at..] {
            ["package", ..] if scopes.is_empty() && outline.package.is_none() => {
                let parts =
                    words[at + 1..].iter().take_while(|&&word| is_name(word) || word == ".");
                outline.package = Some(parts.copied().collect());
            }
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if is_name(name) && (at == 0 || words[at - 1] != ".") =>
            {
                declared = Some(name);
                if is_public && scopes.is_empty() {
                    outline.public_class.get_or_insert(name.into());
                }
            }
            ["void", "main", "(", ..] if !scopes.is_empty() => {
                let class = scopes.iter().flatten().join("$");
                if outline.main_class.is_none() || class == "Main" {
                    outline.main_class = Some(class);
                }
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => (_, is_public) = (scopes.pop(), false),
            _ => {}
        }
    }
    outline
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// A name becomes a file's name, so it is also kept to what a file system takes.
fn is_name(word: &str) -> bool {
    word.starts_with(is_name_char) && word.len() <= 200
}

/// Names, and every other visible character by itself.
fn words(code: &str) -> Vec<&str> {
    let (mut words, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|c| !is_name_char(c)).unwrap_or(rest.len()).max(first.len_utf8());
        words.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rstest::rstest;

    use crate::program::{Language, mask};

    fn outline(text: &str) -> super::Outline {
        super::outline(&mask::code(text, Language::Java))
    }

    #[rstest]
    #[case::plain(
        "public class Main { public static void main(String[] a) {} }",
        "Main.java",
        "Main"
    )]
    #[case::package(
        "package a . b; public final class 원판 { static void main() {} }",
        "원판.java",
        "a.b.원판"
    )]
    #[case::helper_first(
        "class Dot { public int r; } class Go { void main() {} }",
        "Main.java",
        "Go"
    )]
    #[case::nested(
        "public class A { Object o = A.class; static class B { void main() {} } }",
        "A.java",
        "A$B"
    )]
    #[case::main_wins(
        "class Test { void main() {} } class Main { void main() {} }",
        "Main.java",
        "Main"
    )]
    #[case::decoys(
        "// package x;\n/* public class B */ class A { String s = \"}\"; void main() {} }",
        "Main.java",
        "A"
    )]
    fn the_file_and_the_entry_point_are_found(
        #[case] text: &str,
        #[case] file: &str,
        #[case] entry: &str,
    ) {
        assert_eq!(
            (outline(text).file_name(), outline(text).entry_point()),
            (file.into(), entry.into())
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_gives_a_plain_file_name_and_keeps_its_offsets(
            text in r#"(public |class |package |void main\(|record |[{}();./\\*'"\n -]|"""|//|원|A|\PC){0,60}"#,
        ) {
            let code = mask::code(&text, Language::Java);
            prop_assert!(code.len() == text.len() && code.match_indices('\n').eq(text.match_indices('\n')));
            let name = outline(&text).file_name();
            prop_assert!(name.strip_suffix(".java").unwrap().chars().all(super::is_name_char));
            prop_assert!(!outline(&text).entry_point().starts_with('-'));
        }
    }
}
