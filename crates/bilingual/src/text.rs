use std::fmt;

use crate::Locale;

/// A [`Text`] from an English and a Korean format string, which must name the same placeholders.
/// Further `name = value` arguments are evaluated once.
///
/// With `count =>` in front, the first string is the English for a count of 1, the second for any
/// other, and the third the Korean.
///
/// ```
/// let cells = |count: usize| {
///     bilingual::text!(count => "One cell cools.", "{count} cells cool.", "{count}칸이 식습니다.")
/// };
/// assert_eq!(cells(1).english(), "One cell cools.");
/// assert_eq!(cells(0).english(), "0 cells cool.");
/// ```
#[macro_export]
macro_rules! text {
    ($english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::placeholders::check($english, $korean);
        match ($(&$value,)*) {
            ($($name,)*) => $crate::Text::build(&|locale| match locale {
                $crate::Locale::English => ::std::fmt::format(format_args!($english)),
                $crate::Locale::Korean => ::std::fmt::format(format_args!($korean)),
            }),
        }
    }};
    ($count:expr => $one:literal, $many:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::placeholders::check($many, $korean);
        match ($count == 1, $(&$value,)*) {
            (is_one, $($name,)*) => $crate::Text::build(&|locale| match locale {
                $crate::Locale::English if is_one => ::std::fmt::format(format_args!($one)),
                $crate::Locale::English => ::std::fmt::format(format_args!($many)),
                $crate::Locale::Korean => ::std::fmt::format(format_args!($korean)),
            }),
        }
    }};
}

/// A constant [`Phrase`], from its English and its Korean.
#[macro_export]
macro_rules! phrase {
    ($english:literal, $korean:literal $(,)?) => {
        const {
            $crate::placeholders::check($english, $korean);
            $crate::Phrase::new($english, $korean)
        }
    };
}

/// Words in both languages. Make one with [`text!`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    english: String,
    korean: String,
}

impl Text {
    /// What `write` gives in each language, with that language as the current one.
    pub fn build(write: &dyn Fn(Locale) -> String) -> Text {
        let half = |locale: Locale| locale.scope(|| write(locale));
        Text { english: half(Locale::English), korean: half(Locale::Korean) }
    }

    /// How `value` prints in each language: for a list of texts, an error, or a bare name or number.
    pub fn of(value: impl fmt::Display) -> Text {
        Text::build(&|_| value.to_string())
    }

    /// The half in `locale`.
    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.english,
            Locale::Korean => &self.korean,
        }
    }

    /// The English half, which is what scripts get.
    pub fn english(&self) -> &str {
        &self.english
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get(Locale::current()).fmt(f)
    }
}

/// Constant words in both languages. Make one with [`phrase!`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    english: &'static str,
    korean: &'static str,
}

impl Phrase {
    /// From halves that are not literals, and so cannot be checked.
    pub const fn new(english: &'static str, korean: &'static str) -> Phrase {
        Phrase { english, korean }
    }

    /// The half in `locale`.
    pub const fn get(self, locale: Locale) -> &'static str {
        match locale {
            Locale::English => self.english,
            Locale::Korean => self.korean,
        }
    }

    /// The English half, which is what scripts get.
    pub const fn english(self) -> &'static str {
        self.english
    }

    /// The half in the current language.
    pub fn current(self) -> &'static str {
        self.get(Locale::current())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.current().fmt(f)
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Text {
        Text::of(phrase)
    }
}
