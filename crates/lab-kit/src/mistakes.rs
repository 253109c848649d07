use crate::{Phrase, words};

/// One known way to get a problem wrong.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MistakeInfo {
    /// The name that commands and JSON use, such as `floored-mean`.
    pub name: &'static str,
    /// What a program with this mistake does, in a sentence.
    pub wrong: &'static str,
    /// The rule that it breaks, in a sentence.
    pub right: &'static str,
    phrases: [Phrase; 2],
    remark: Option<Phrase>,
}

impl MistakeInfo {
    #[doc(hidden)]
    pub const fn new(name: &'static str, wrong: &'static str, right: &'static str) -> MistakeInfo {
        MistakeInfo::in_both(name, words::in_english(wrong), words::in_english(right))
    }

    #[doc(hidden)]
    pub const fn in_both(name: &'static str, wrong: Phrase, right: Phrase) -> MistakeInfo {
        MistakeInfo {
            name,
            wrong: wrong.english(),
            right: right.english(),
            phrases: [wrong, right],
            remark: None,
        }
    }

    #[doc(hidden)]
    pub const fn remarking(self, remark: Phrase) -> MistakeInfo {
        MistakeInfo { remark: Some(remark), ..self }
    }

    /// What else someone who made it should know, such as a place where it is no mistake.
    pub const fn remark(&self) -> Option<Phrase> {
        self.remark
    }

    /// [`wrong`](MistakeInfo::wrong) in both languages.
    pub const fn wrong_phrase(&self) -> Phrase {
        self.phrases[0]
    }

    /// [`right`](MistakeInfo::right) in both languages.
    pub const fn right_phrase(&self) -> Phrase {
        self.phrases[1]
    }
}

/// A problem's enum of mistakes. Declare it with [`mistakes!`](crate::mistakes!).
pub trait Mistake: Copy + 'static {
    /// Every mistake, in the order declared.
    const ALL: &'static [MistakeInfo];

    /// This mistake's place in [`ALL`](Mistake::ALL).
    fn index(self) -> usize;
}

/// Declares `enum Mistake`: each variant with its name, what it does, and the right rule.
///
/// ```
/// lab_kit::mistakes! {
///     OpenRing "open-ring"
///         wrong: "Columns 1 and M are not neighbours."
///                "1열과 M열을 인접하지 않은 것으로 봅니다."
///         right: "A disc is a ring, so column M touches column 1."
///                "원판은 원형이므로 M열은 1열과 인접합니다."
/// }
/// assert_eq!(<Mistake as lab_kit::Mistake>::ALL[0].name, "open-ring");
/// ```
///
/// After `right`, `(remark: "…" "…")` gives it a [`remark`](MistakeInfo::remark), in both languages.
///
/// The Korean may be left out of every sentence, but not of some.
///
/// ```compile_fail
/// lab_kit::mistakes! {
///     OpenRing "open-ring"
///         wrong: "Columns 1 and M are not neighbours."
///                "1열과 M열을 인접하지 않은 것으로 봅니다."
///         right: "A disc is a ring, so column M touches column 1."
/// }
/// ```
#[macro_export]
macro_rules! mistakes {
    ($($variant:ident $name:literal wrong: $wrong:literal right: $right:literal)+) => {
        $crate::mistakes!(@declare $($variant $crate::MistakeInfo::new($name, $wrong, $right),)+);
    };
    ($(
        $variant:ident $name:literal
        wrong: $wrong:literal $korean_wrong:literal
        right: $right:literal $korean_right:literal
        $((remark: $remark:literal $korean_remark:literal))?
    )+) => {
        $crate::mistakes!(@declare $($variant $crate::MistakeInfo::in_both(
            $name,
            $crate::phrase!($wrong, $korean_wrong),
            $crate::phrase!($right, $korean_right),
        )$(.remarking($crate::phrase!($remark, $korean_remark)))?,)+);
    };
    (@declare $($variant:ident $info:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Mistake {
            $($variant),+
        }

        impl $crate::Mistake for Mistake {
            const ALL: &'static [$crate::MistakeInfo] = &[$($info),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

/// A set of one problem's mistakes, by their places in [`Problem::mistakes`](crate::Problem).
/// A problem has at most 64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mistakes(u64);

impl Mistakes {
    /// The rules as they are.
    pub const NONE: Mistakes = Mistakes(0);

    /// Just the mistake at `index`.
    pub fn only(index: usize) -> Mistakes {
        Mistakes::NONE.and(index)
    }

    /// These and the mistake at `index`.
    pub fn and(self, index: usize) -> Mistakes {
        Mistakes(self.0 | 1 << index)
    }

    /// Whether the mistake at `index` is among these.
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    /// The places of these mistakes, in rising order.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        (0..64).filter(move |&index| self.contains(index))
    }
}
