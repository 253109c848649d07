//! Tests a program against a reference, on inputs from a generator.
