use crate::{Phrase, phrase, words};

/// One step of a round, as people read of it. Declare a lab's with [`phases!`](crate::phases!).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phase {
    /// The name that commands and JSON use, such as `rotate`.
    pub name: &'static str,
    /// What a reader is shown. Its English is the name.
    pub label: Phrase,
    /// Its rule, in one sentence. The start has none, nor has a phase given only by its name.
    pub rule: Option<Phrase>,
    titles: &'static [&'static str],
}

impl Phase {
    /// The one frame of round 0.
    pub const START: &'static Phase =
        &Phase::new(phrase!("start", "시작"), &["초기", "처음", "입력"], None);

    #[doc(hidden)]
    pub const fn new(
        label: Phrase,
        titles: &'static [&'static str],
        rule: Option<Phrase>,
    ) -> Phase {
        Phase { name: label.english(), label, rule, titles }
    }

    pub(crate) fn in_english(name: &'static str) -> Phase {
        Phase::new(words::in_english(name), &[], None)
    }

    /// What learners write in a Korean title over a board that they print after this phase, the
    /// label first. Each is a word or a stem, to be looked for inside the title. Two phases of one
    /// problem may share a word.
    pub fn korean_words(&self) -> impl Iterator<Item = &'static str> + use<> {
        let label = self.label.get(crate::Locale::Korean);
        (label != self.name).then_some(label).into_iter().chain(self.titles.iter().copied())
    }
}

/// Declares a constant `&Phase` for each phase: its name, its Korean label, the other
/// [words](Phase::korean_words) that Korean titles use for it, and its rule in both languages.
///
/// ```
/// lab_kit::phases! {
///     ROTATE "rotate" "회전"
///         titles: ["돌리", "돌린"]
///         rule: "Every multiple of x turns."
///               "번호가 x의 배수인 원판이 모두 회전합니다."
/// }
/// assert_eq!(ROTATE.korean_words().collect::<Vec<_>>(), ["회전", "돌리", "돌린"]);
/// ```
#[macro_export]
macro_rules! phases {
    ($(
        $constant:ident $name:literal $label:literal
        titles: [$($title:literal),* $(,)?]
        rule: $rule:literal $korean_rule:literal
    )+) => {
        $(pub(crate) const $constant: &$crate::Phase = &$crate::Phase::new(
            $crate::phrase!($name, $label),
            &[$($title),*],
            Some($crate::phrase!($rule, $korean_rule)),
        );)+
    };
}
