//! From YAML, short or OpDSL's, to Rust.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ods_fuzz::generate("ops.yaml", text));
