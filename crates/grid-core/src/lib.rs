//! What grid simulations share: positions, grids, direction tables and input scanning.
//!
//! Any line of this crate may be pasted into a judge, so it is std only, has no `unsafe`, and
//! compiles on rustc 1.63 in editions 2015, 2018 and 2021.
//!
//! ```
//! use grid_core::{Dir, Grid, InputError, Pos, Scanner};
//!
//! let mut input = Scanner::new("2 3\n1 2 3\n4 5 6\n".as_bytes());
//! let (rows, cols) = (input.int("R", 1..=50)?, input.int("C", 1..=50)?);
//! let grid: Grid<i32> = input.grid("height", rows, cols, 0..=9)?;
//!
//! let corner = Pos::new(0, 0);
//! let around: i32 = Dir::ALL.iter().filter_map(|&dir| grid.get(corner.step(dir))).sum();
//! assert_eq!(around, 2 + 4);
//! # Ok::<(), InputError>(())
//! ```

// Modules reach each other through `super::`, which still holds inside a bundle's `mod grid_core`.
mod dir;
mod dir8;
mod error;
mod grid;
mod pos;
mod regions;
mod run;
mod scanner;
mod spiral;
mod walls;
mod words;

pub use self::dir::Dir;
pub use self::dir8::Dir8;
pub use self::error::InputError;
pub use self::grid::Grid;
pub use self::pos::Pos;
pub use self::regions::region_sizes;
pub use self::run::run;
pub use self::scanner::Scanner;
pub use self::spiral::spiral_legs;
pub use self::walls::Walls;
