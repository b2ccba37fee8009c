//! `ods-opt` with the demo dialect added.

fn main() -> std::process::ExitCode {
    ods_opt::Driver::new("demo-opt").dialect::<yaml_dialect::Demo>().main()
}
