//! Sentences in English and Korean.
//!
//! Write each sentence once, whole, with [`text!`], or with [`phrase!`] where it must be a
//! constant. Korean orders the parts of a sentence differently, so never glue one from fragments.
//! Both kinds print in the [current](Locale::current) language, also as a placeholder of another.
//!
//! ```
//! use bilingual::{Locale, phrase, text};
//!
//! let (count, piece) = (3, phrase!("shark", "상어"));
//! let caption = text!("The {piece} eats {count} fish.", "{piece}가 물고기 {count}마리를 먹습니다.");
//! assert_eq!(caption.english(), "The shark eats 3 fish.");
//! assert_eq!(caption.get(Locale::Korean), "상어가 물고기 3마리를 먹습니다.");
//! ```
//!
//! A missing half does not build,
//!
//! ```compile_fail
//! bilingual::text!("Only English.");
//! ```
//!
//! and nor does a placeholder that only one half has.
//!
//! ```compile_fail,E0080
//! let (row, col) = (1, 2);
//! bilingual::text!("Row {row}, column {col}.", "{row}행입니다.");
//! ```

mod locale;
#[doc(hidden)]
pub mod placeholders;
mod text;

pub use locale::Locale;
pub use text::{Phrase, Text};
