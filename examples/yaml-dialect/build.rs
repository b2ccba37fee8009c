//! Generates the dialect from its spec.

fn main() -> ods_yaml_gen::Result<()> {
    ods_yaml_gen::Config::new("demo").compile(&["ops.yaml"])
}
