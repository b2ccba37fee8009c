//! The interface for build scripts.

use std::fs::{self, File};
use std::time::SystemTime;

use ods_yaml_gen::Config;

use crate::{SHORT, TC, edited};

#[test]
fn the_output_is_rewritten_only_when_it_changes() {
    let directory = tempfile::tempdir().unwrap();
    let [yaml, tc, output] = ["a.yaml", "b.tc", "toy.rs"].map(|name| directory.path().join(name));
    let compile = || Config::new("toy").out_dir(directory.path()).compile(&[&yaml, &tc]);
    let is_untouched =
        || fs::metadata(&output).unwrap().modified().unwrap() == SystemTime::UNIX_EPOCH;
    fs::write(&yaml, edited(SHORT, "window_sum", "first")).unwrap();
    fs::write(&tc, TC).unwrap();
    compile().unwrap();
    let code = fs::read_to_string(&output).unwrap();
    assert!(code.starts_with("// @generated"));
    assert!(
        ["struct Toy;", "struct FirstOp", "struct WindowSumOp"]
            .iter()
            .all(|item| code.contains(item))
    );

    File::options()
        .write(true)
        .open(&output)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    compile().unwrap();
    assert!(is_untouched());

    // Cargo prints a build script's error with `Debug`.
    fs::write(&yaml, SHORT).unwrap();
    let shown = format!("{:?}", compile().unwrap_err());
    assert!(
        shown.contains("\nerror: two ops are named `window_sum`\n") && shown.contains("a.yaml:1"),
        "{shown}"
    );
    assert!(is_untouched());

    fs::write(&yaml, edited(SHORT, "window_sum", "second")).unwrap();
    compile().unwrap();
    assert!(!is_untouched());
}

#[test]
fn names_that_would_not_compile_are_refused() {
    let message = |config: Config| config.compile(&["a.yaml"]).unwrap_err().to_string();
    assert_eq!(message(Config::new("my-dialect")), "`my-dialect` cannot be the name of a dialect");
    assert_eq!(message(Config::new("toy").join("a b")), "`a b` is not a Rust path");
}
