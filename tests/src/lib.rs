//! Support code for the tests that cross crates.
