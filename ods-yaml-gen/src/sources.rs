//! The texts that spans point into.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use ods_codegen::structured::Span;

use crate::{Error, Result};

/// The size of the largest spec file.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

/// A spec file, without a byte order mark and with `\n` for every line break.
#[derive(Debug)]
pub(crate) struct SourceFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl SourceFile {
    pub(crate) fn new(name: String, mut text: String) -> Self {
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name, text }
    }

    /// Reads `path`, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let (name, text) = match path.to_str() {
            Some("-") => ("<stdin>".to_owned(), read_limited(io::stdin())),
            _ => (path.display().to_string(), File::open(path).and_then(read_limited)),
        };
        Ok(Self::new(name, text.map_err(|cause| Error::Read(path.to_owned(), cause))?))
    }
}

fn read_limited(reader: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!(
            "it exceeds the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        io::Error::other(format!("line {line} is not valid UTF-8; save the file in that encoding"))
    })
}

/// A YAML scalar whose value is not a slice of its file, as it is folded or has escapes.
#[derive(Debug)]
pub(crate) struct Fragment {
    pub(crate) file: usize,
    /// Where its content is written.
    pub(crate) range: Range<usize>,
    pub(crate) value: String,
}

/// A span's `source` counts the files, and after them the fragments.
#[derive(Debug)]
pub(crate) struct Sources {
    pub(crate) files: Vec<SourceFile>,
    pub(crate) fragments: Vec<Fragment>,
}

impl Sources {
    /// The file that `span` is in, and its bytes there.
    pub(crate) fn locate(&self, span: Span) -> (usize, Range<usize>) {
        let (source, start, end) = (span.source as usize, span.start as usize, span.end as usize);
        let Some(fragment) = source.checked_sub(self.files.len()) else {
            return (source, start..end);
        };
        // Folding changes only white space, so the other bytes pair up with those in the file.
        let Fragment { file, range, value } = &self.fragments[fragment];
        let written = &self.files[*file].text.as_bytes()[range.clone()];
        let place = |offset: usize| {
            let before = visible(&value.as_bytes()[..offset.min(value.len())]).count();
            visible(written).nth(before).unwrap_or(written.trim_ascii_end().len()) + range.start
        };
        let last = if end > start { place(end - 1) + 1 } else { place(start) };
        (*file, place(start)..last)
    }
}

/// The positions of the bytes that are not white space.
pub(crate) fn visible(bytes: &[u8]) -> impl Iterator<Item = usize> {
    (0..bytes.len()).filter(|&position| !bytes[position].is_ascii_whitespace())
}
