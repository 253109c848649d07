use std::cell::Cell;
use std::sync::OnceLock;

/// A language that people read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Locale {
    #[default]
    English,
    Korean,
}

static CHOSEN: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static IN_SCOPE: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// The language that texts print in: that of the innermost [`scope`](Locale::scope), or else the
    /// [chosen](Locale::choose) one, or else English.
    pub fn current() -> Locale {
        IN_SCOPE.get().or(CHOSEN.get().copied()).unwrap_or_default()
    }

    /// Makes this the program's language. Only the first call counts.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// Runs `work` with this as the current language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Locale>);
        impl Drop for Restore {
            fn drop(&mut self) {
                IN_SCOPE.set(self.0);
            }
        }
        let _restore = Restore(IN_SCOPE.replace(Some(self)));
        work()
    }

    /// `en` or `ko`.
    pub fn code(self) -> &'static str {
        match self {
            Locale::English => "en",
            Locale::Korean => "ko",
        }
    }
}
