//! Spec files, read and checked.

use std::path::Path;

use ods_codegen::structured::model::StructuredOp;
use ods_codegen::structured::{Diagnostics, Span, check, emit};

use crate::sources::{SourceFile, Sources};
use crate::{Error, Report, Result, tc, yaml};

/// The ops of one dialect, from one or more files.
#[derive(Debug)]
pub struct Spec {
    ops: Vec<StructuredOp>,
    /// Where each op is named.
    names: Vec<Span>,
    sources: Sources,
    warnings: Report,
}

impl Spec {
    /// Reads the files at `paths`. A name that ends in `.tc` means that language, any other YAML.
    pub fn load(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let files = paths.iter().map(|path| SourceFile::read(path.as_ref()));
        Self::new(files.collect::<Result<_>>()?)
    }

    /// Reads `text` as if it were in the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        Self::new(vec![SourceFile::new(name.to_owned(), text.to_owned())])
    }

    fn new(files: Vec<SourceFile>) -> Result<Self> {
        let mut diagnostics = Diagnostics::default();
        let (mut decls, mut fragments) = (Vec::new(), Vec::new());
        for (index, file) in files.iter().enumerate() {
            if Path::new(&file.name).extension().is_some_and(|end| end.eq_ignore_ascii_case("tc")) {
                decls.extend(tc::read(index, &file.text, &mut diagnostics));
            } else {
                decls.extend(yaml::read(&files, index, &mut fragments, &mut diagnostics));
            }
        }
        let ops = check(&decls, &mut diagnostics);
        let (sources, failed) = (Sources { files, fragments }, diagnostics.error_count() > 0);
        let report = Report::new(&sources, diagnostics);
        if failed {
            return Err(Error::Spec(report));
        }
        let names = decls.iter().map(|decl| decl.name.span).collect();
        Ok(Self { ops, names, sources, warnings: report })
    }

    /// The ops, in the order of the files. The functions of [`emit`] write them out.
    pub fn ops(&self) -> &[StructuredOp] {
        &self.ops
    }

    /// What is suspicious, but no reason to stop.
    pub fn warnings(&self) -> &Report {
        &self.warnings
    }

    /// The ops as OpDSL YAML, or an error at each op that OpDSL cannot express.
    pub fn to_opdsl(&self) -> Result<String> {
        emit::opdsl(&self.ops).map_err(|refusals| {
            let mut diagnostics = Diagnostics::default();
            for emit::Refusal { op, reason } in refusals {
                let message = format!("OpDSL cannot express `{}`: {reason}", self.ops[op].name);
                diagnostics.error(self.names[op], message);
            }
            Error::Spec(Report::new(&self.sources, diagnostics))
        })
    }
}
