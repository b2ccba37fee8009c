//! `ods-opt` with the view dialect added.

fn main() -> std::process::ExitCode {
    ods_opt::Driver::new("view-opt").dialect::<macro_dialect::View>().main()
}
