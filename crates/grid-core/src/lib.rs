//! What grid simulations share: positions, grids, direction tables and input scanning.
//!
//! Any line of this crate may be pasted into a judge, so it is std only, has no `unsafe`, and
//! compiles on rustc 1.63 in editions 2015, 2018 and 2021.
//!
//! ```
//! use grid_core::{Grid, InputError, Pos, Scanner};
//!
//! let mut input = Scanner::new("2 3\n1 2 3\n4 5 6\n".as_bytes());
//! let (rows, cols) = (input.int("R", 1..=50)?, input.int("C", 1..=50)?);
//! let grid: Grid<i32> = input.grid("height", rows, cols, 0..=9)?;
//!
//! let corner = Pos::new(0, 0);
//! let around: i32 = grid.neighbours(corner).map(|pos| grid[pos]).sum();
//! assert_eq!(around, 2 + 4);
//! # Ok::<(), InputError>(())
//! ```

// Modules reach each other through `super::`, which still holds inside a bundle's `mod grid_core`.
mod bits;
mod bordered;
mod cell_set;
mod combinations;
mod dir;
mod dir8;
mod distances;
mod error;
mod flood;
mod grid;
mod lanes;
mod lists;
mod pos;
mod regions;
mod run;
mod scanner;
mod spiral;
mod symbols;
mod tables;
mod walls;
mod words;

pub use self::bits::set_bits;
pub use self::bordered::Bordered;
pub use self::cell_set::CellSet;
pub use self::combinations::for_each_combination;
pub use self::dir::Dir;
pub use self::dir8::Dir8;
pub use self::error::InputError;
pub use self::flood::Flood;
pub use self::grid::Grid;
pub use self::lanes::{side_by_side, wide_sum};
pub use self::pos::Pos;
pub use self::regions::region_sizes;
pub use self::run::{run, run_lines};
pub use self::scanner::Scanner;
pub use self::spiral::spiral_legs;
pub use self::walls::Walls;
