fn main() -> ods_yaml_gen::Result<()> {
    ods_yaml_gen::Config::new("nn").join("crate::Nn").compile(&["ops.yaml"])
}
