//! What `#[op]` and `op_family!` generate.

mod builders;
mod directives;
mod hygiene;
mod round_trip;
