//! Where the result goes. A file changes only if the whole run succeeds.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use ods_output::StagedFile;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) struct Output<'io> {
    name: String,
    sink: Sink<'io>,
}

enum Sink<'io> {
    Standard(BufWriter<&'io mut dyn Write>),
    File(BufWriter<StagedFile>),
}

impl<'io> Output<'io> {
    pub(crate) fn standard(stdout: &'io mut dyn Write) -> Self {
        let sink = Sink::Standard(BufWriter::with_capacity(BUFFER_BYTES, stdout));
        Self { name: "standard output".into(), sink }
    }

    pub(crate) fn file(path: &Path) -> io::Result<Self> {
        let name = path.display().to_string();
        let file = StagedFile::create(path).map_err(|error| failure(&name, &error))?;
        Ok(Self { name, sink: Sink::File(BufWriter::with_capacity(BUFFER_BYTES, file)) })
    }

    /// Runs `write`, and names the destination if it fails.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let written = match &mut self.sink {
            Sink::Standard(out) => write(out),
            Sink::File(out) => write(out),
        };
        written.map_err(|error| failure(&self.name, &error))
    }

    /// Flushes, and puts a file in place if the run has `succeeded`.
    pub(crate) fn finish(mut self, succeeded: bool) -> io::Result<()> {
        self.write(|out| out.flush())?;
        match self.sink {
            Sink::File(out) if succeeded => {
                out.into_parts().0.commit().map_err(|error| failure(&self.name, &error))
            }
            _ => Ok(()),
        }
    }
}

fn failure(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}
