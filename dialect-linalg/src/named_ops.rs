//! The named ops, generated from the specs in `ops/`.

/// Includes the ops that a build script has generated for the dialect of this name.
///
/// The script calls `ods_yaml_gen::Config::new("demo").compile(&["ops.yaml"])`, and any one module
/// then says `dialect_linalg::include_ops!("demo");`.
#[macro_export]
macro_rules! include_ops {
    ($dialect:literal) => {
        ::core::include!(::core::concat!(::core::env!("OUT_DIR"), "/", $dialect, ".rs"));
    };
}

include_ops!("linalg");
