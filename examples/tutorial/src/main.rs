fn main() -> std::process::ExitCode {
    nn::driver().main()
}
