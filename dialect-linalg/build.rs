//! Generates the named ops from their specs.

const FAMILIES: [&str; 6] =
    ["elementwise", "fill", "contraction", "convolution", "depthwise", "pooling"];

fn main() -> ods_yaml_gen::Result<()> {
    let specs = FAMILIES.map(|family| format!("ops/{family}.yaml"));
    // The evaluator depends on this crate, so the examples cannot be its unit tests.
    ods_yaml_gen::Config::new("linalg").join("crate::Linalg").separate_examples().compile(&specs)
}
