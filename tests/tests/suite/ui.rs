//! Pins what the compiler says about mistakes in the macros' input.

#[test]
fn mistakes_get_their_messages() {
    trybuild::TestCases::new().compile_fail("ui/**/*.rs");
}
