//! A run as data. Text, the web page and the comparison with a program's prints all derive from it.

mod piece;
mod recording;
mod scene;

pub use piece::{Excuse, Look, Mark, Piece};
pub use recording::{Change, Cursor, Frame, Recording, Sketch};
pub use scene::{Blanks, Layout, Palette, Scene, Terrain, View};

/// The numbers on the board at one moment. A blank cell is `None`.
pub type Snapshot = crate::Board<Option<i32>>;

/// A number and the words that agree with it, for captions in English alone: "1 cell cools",
/// "3 cells cool". [`text!`](crate::text!) has a form that counts in both languages.
pub fn count(number: impl std::fmt::Display, one: &str, many: &str) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}
