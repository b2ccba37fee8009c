//! The tutorial shows the files of `examples/tutorial`, which is built and tested as a crate.

use std::fs;
use std::path::Path;

#[test]
fn the_tutorial_shows_its_crate_as_it_is() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let page = fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    // Text and code alternate, and a file's name is the last line of the text before it.
    let pieces: Vec<&str> = page.split("```").collect();
    let mut files = 0;
    for pair in pieces.chunks_exact(2) {
        let (language, code) = pair[1].split_once('\n').unwrap();
        if language.trim() != "sh" {
            let name = pair[0].trim().lines().last().unwrap().trim_matches('`');
            let file = fs::read_to_string(root.join("examples/tutorial").join(name)).unwrap();
            assert_eq!(code, file, "{name}");
            files += 1;
        }
    }
    assert_eq!(files, 8);
}
