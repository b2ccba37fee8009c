//! Keeps `docs/supported-ops.md` in step with the registry.

use std::fmt::Write;

const INTRODUCTION: &str = "\
# Supported ops

These are the ops that `ods-opt` reads; any other is an error that names it. `--list-ops` gives the
same list for any driver. This page is generated from the registry by
`ODS_BLESS=1 cargo test -p ods-tests supported_ops`.
";

#[test]
fn the_page_is_current() {
    let defs = ods_opt::Driver::new("ods-opt").context().op_defs();
    let mut page = INTRODUCTION.to_owned();
    for ops in defs.chunk_by(|a, b| a.dialect.name == b.dialect.name) {
        let (dialect, count) = (ops[0].dialect.name, ops.len());
        write!(page, "\n## {dialect} ({count})\n\n| Op | What it does |\n|---|---|\n").unwrap();
        for def in ops {
            assert!(!def.summary.is_empty(), "'{def}' has no documentation");
            writeln!(page, "| `{def}` | {} |", def.summary.replace('|', "\\|")).unwrap();
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/supported-ops.md");
    assert_eq!(ods_tests::check_snapshot(path.as_ref(), &page), Ok(()));
}
