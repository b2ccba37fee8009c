//! The driver with the dialects and passes that ods ships.

fn main() -> std::process::ExitCode {
    ods_opt::Driver::new("ods-opt").main()
}
