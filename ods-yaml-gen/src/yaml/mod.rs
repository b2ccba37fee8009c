//! YAML specs: each document is one op, in OpDSL's form or in the short one.

mod de;
mod fields;
mod opdsl;
mod scan;
mod short;
mod tree;

use ods_codegen::structured::Diagnostics;
use ods_codegen::structured::decl::OpDecl;

use crate::sources::{Fragment, SourceFile};

const FORK_HELP: &str =
    "MLIR 22 has no such word; if a fork added it, only that fork can read the file";

/// Reads the documents of `files[index]`.
pub(crate) fn read(
    files: &[SourceFile],
    index: usize,
    fragments: &mut Vec<Fragment>,
    diagnostics: &mut Diagnostics,
) -> Vec<OpDecl> {
    let mut decls = Vec::new();
    let mut documents = tree::Documents::new(files, index, fragments);
    while let Some(document) = documents.next(diagnostics) {
        if document.is_null() {
            continue;
        }
        if opdsl::refuse_old_schema(&document, diagnostics) {
            break;
        }
        if let tree::Kind::List(_) = document.kind {
            diagnostics
                .error(document.span, "expected one op, found a list")
                .help("a spec is no list: a line with `---` separates its ops");
        } else if document.get("metadata").or(document.get("structured_op")).is_some() {
            let read = de::read::<opdsl::Document>(&document, Some(FORK_HELP), diagnostics);
            decls.extend(read.map(|document| document.into_decl(diagnostics)));
        } else {
            let read = de::read::<short::Document>(&document, None, diagnostics);
            decls.extend(read.map(|document| document.into_decl(diagnostics)));
        }
    }
    decls
}

/// A JSON Schema for one document of either form.
#[cfg(feature = "command")]
pub fn json_schema() -> String {
    let mut generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let forms = [
        generator.subschema_for::<short::Document>(),
        generator.subschema_for::<opdsl::Document>(),
    ];
    let schema = schemars::json_schema!({
        "$schema": generator.settings().meta_schema,
        "title": "A structured op for ods-yaml-gen",
        "anyOf": forms,
        "definitions": generator.take_definitions(true),
    });
    format!("{:#}\n", schema.as_value())
}
