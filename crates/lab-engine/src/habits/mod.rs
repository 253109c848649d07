//! Judges a program's logic with a habit set aside that the judge would not forgive.
