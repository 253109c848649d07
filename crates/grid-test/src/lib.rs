//! Runs a solver's binary on stored cases. A solver's `tests/fixtures.rs` shows all there is to it.

mod difference;
mod fixtures;
mod input;
mod process;

/// One crate's compiled solver. Get it with [`solver!`].
pub struct Solver {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub binary: &'static str,
    #[doc(hidden)]
    pub crate_folder: &'static str,
}

/// The [`Solver`] of the crate whose test this is.
#[macro_export]
macro_rules! solver {
    () => {
        $crate::Solver {
            name: env!("CARGO_PKG_NAME"),
            binary: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
            crate_folder: env!("CARGO_MANIFEST_DIR"),
        }
    };
}

/// A test of the cases under `GRID_EXTRA_CASES`.
#[cfg(extra_cases)]
#[macro_export]
macro_rules! extra_cases {
    () => {
        #[test]
        fn cases_in_the_extra_folder_pass() {
            $crate::solver!().passes_all_under(env!("GRID_EXTRA_CASES").as_ref());
        }
    };
}

/// A test of the cases under `GRID_EXTRA_CASES`, or no test at all while that is not set.
#[cfg(not(extra_cases))]
#[macro_export]
macro_rules! extra_cases {
    () => {};
}
