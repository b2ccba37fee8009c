//! What the targets for specs share.

use ods_codegen::structured::emit::{self, Target};
use ods_yaml_gen::Spec;

/// A spec is refused with a message, or gives Rust that parses and OpDSL that reads back.
pub fn generate(file: &str, text: &str) {
    let spec = match Spec::parse(file, text) {
        Ok(spec) => spec,
        Err(error) => return assert!(error.to_string().contains(file), "no place in: {error}"),
    };
    spec.warnings().render(false);
    let target = Target::new("demo", None, None).expect("the name is valid");
    for emit in [emit::rust, emit::rust_examples, emit::ods_decl] {
        let rust = emit(spec.ops(), &target);
        if let Err(error) = syn::parse_file(&rust) {
            panic!("the output is not Rust: {error}\n{rust}");
        }
    }
    emit::markdown(spec.ops(), &target);
    match spec.to_opdsl() {
        Ok(opdsl) => {
            if let Err(error) = Spec::parse("again.yaml", &opdsl) {
                panic!("the OpDSL does not read back: {error}\n{opdsl}");
            }
        }
        Err(refusal) => assert!(refusal.to_string().contains(file), "no place in: {refusal}"),
    }
}
