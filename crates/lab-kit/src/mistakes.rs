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
}

impl MistakeInfo {
    #[doc(hidden)]
    pub const fn new(name: &'static str, wrong: &'static str, right: &'static str) -> MistakeInfo {
        MistakeInfo { name, wrong, right }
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
///         right: "A disc is a ring, so column M touches column 1."
/// }
/// assert_eq!(<Mistake as lab_kit::Mistake>::ALL[0].name, "open-ring");
/// ```
#[macro_export]
macro_rules! mistakes {
    ($($variant:ident $name:literal wrong: $wrong:literal right: $right:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Mistake {
            $($variant),+
        }

        impl $crate::Mistake for Mistake {
            const ALL: &'static [$crate::MistakeInfo] =
                &[$($crate::MistakeInfo::new($name, $wrong, $right)),+];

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
