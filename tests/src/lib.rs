//! What the tests that cross crates share: snapshots, settings and MLIR's own tools.
//!
//! `docs/testing.md` describes the files and the environment variables.

#[cfg(doctest)]
mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

pub mod mlir;
mod runner;
mod snapshot;

pub use runner::run_main;
pub use snapshot::{check_snapshot, same_text};

/// The value of an environment variable that scales or seeds a random test.
///
/// # Panics
/// If it is set to something that cannot be read.
pub fn setting_or<T: std::str::FromStr>(variable: &str, default: T) -> T {
    let Ok(text) = std::env::var(variable) else { return default };
    text.parse().unwrap_or_else(|_| panic!("{variable} cannot be '{text}'"))
}

/// A seed for each case of a random test. `ODS_ROUNDS` multiplies them, and `ODS_SEED` picks others.
pub fn seeds(per_round: u64) -> std::ops::Range<u64> {
    let first = setting_or("ODS_SEED", 0_u64) << 32;
    first..first + per_round * setting_or("ODS_ROUNDS", 1)
}

/// A flag for each pass of `dialect-linalg`, with options for those that need some.
pub fn linalg_pass_flags() -> impl Iterator<Item = String> {
    dialect_linalg::transform::PASSES.iter().map(|pass| match pass.name {
        name @ "linalg-tile" => format!("--{name}=tile-sizes=2,0,3"),
        name @ "linalg-interchange" => format!("--{name}=order=1,0"),
        name => format!("--{name}"),
    })
}
