//! Reads the input and cuts it into the parts that are processed separately.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use ods_ir::limits::MAX_FILE_SIZE;

/// The line that `--split-input-file` cuts at.
pub(crate) const SPLIT_MARKER: &str = "// -----";

const BYTECODE_MAGIC: &[u8] = b"ML\xefR";

/// A piece of the input.
#[derive(Clone, Copy)]
pub(crate) struct Chunk<'s> {
    pub(crate) file: &'s str,
    pub(crate) text: &'s str,
    pub(crate) first_line: u32,
}

/// The whole input.
pub(crate) struct Input {
    file: String,
    text: String,
}

impl Input {
    pub(crate) fn read(path: Option<&Path>, stdin: &mut dyn Read) -> io::Result<Self> {
        let file = path.map_or("<stdin>".into(), |path| path.display().to_string());
        let text = match path {
            Some(path) => File::open(path).and_then(|mut opened| {
                let size = opened.metadata()?.len();
                read_limited(&mut opened, size)
            }),
            None => read_limited(stdin, 0),
        };
        match text {
            Ok(text) => Ok(Self { file, text }),
            Err(error) => Err(io::Error::other(format!("cannot read {file}: {error}"))),
        }
    }

    /// The parts between markers, or with `split` off the whole.
    pub(crate) fn chunks(&self, split: bool) -> Vec<Chunk<'_>> {
        let text = self.text.strip_prefix('\u{feff}').unwrap_or(&self.text);
        let markers = memchr::memmem::find_iter(text.as_bytes(), SPLIT_MARKER);
        let (mut chunks, mut start, mut first_line) = (Vec::new(), 0, 1);
        for at in split.then_some(markers).into_iter().flatten() {
            // A longer row of dashes is decoration.
            if text[at + SPLIT_MARKER.len()..].starts_with('-') {
                continue;
            }
            let text = &text[start..at];
            chunks.push(Chunk { file: &self.file, text, first_line });
            first_line += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32;
            start = at + SPLIT_MARKER.len();
        }
        chunks.push(Chunk { file: &self.file, text: &text[start..], first_line });
        chunks
    }
}

fn read_limited(source: &mut dyn Read, known_size: u64) -> io::Result<String> {
    let limit = MAX_FILE_SIZE as u64;
    let too_large = || io::Error::other(format!("it is larger than the limit of {limit} bytes"));
    if known_size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(known_size as usize)?;
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    if bytes.starts_with(BYTECODE_MAGIC) {
        return Err(io::Error::other("it is MLIR bytecode; `mlir-opt` can print it as text"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = memchr::memchr_iter(b'\n', valid).count() + 1;
        io::Error::other(format!("line {line} is not valid UTF-8"))
    })
}

impl<'s> Chunk<'s> {
    /// The lines, each with its number in the file.
    pub(crate) fn lines(self) -> impl Iterator<Item = (u32, &'s str)> {
        (self.first_line..).zip(self.text.lines())
    }
}
