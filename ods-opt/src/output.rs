//! Where the result goes. A file changes only if the whole run succeeds.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) struct Output<'io> {
    name: String,
    writer: BufWriter<Box<dyn Write + 'io>>,
    /// The file being written, and the one that it is to replace.
    pending: Option<(NamedTempFile, PathBuf)>,
}

impl<'io> Output<'io> {
    pub(crate) fn open(path: Option<&Path>, stdout: &'io mut dyn Write) -> io::Result<Self> {
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let (sink, pending): (Box<dyn Write>, _) = match path {
            Some(path) => {
                let (file, pending) = create(path).map_err(|error| failure(&name, &error))?;
                (Box::new(file), pending)
            }
            None => (Box::new(stdout), None),
        };
        Ok(Self { name, writer: BufWriter::with_capacity(BUFFER_BYTES, sink), pending })
    }

    /// Runs `write`, and names the destination if it fails.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        write(&mut self.writer).map_err(|error| failure(&self.name, &error))
    }

    /// Flushes, and puts a file in place if the run has `succeeded`.
    pub(crate) fn finish(mut self, succeeded: bool) -> io::Result<()> {
        self.write(|out| out.flush())?;
        if let Some((written, target)) = self.pending.filter(|_| succeeded) {
            written.persist(target).map_err(|refusal| failure(&self.name, &refusal.error))?;
        }
        Ok(())
    }
}

fn failure(name: &str, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

fn create(path: &Path) -> io::Result<(File, Option<(NamedTempFile, PathBuf)>)> {
    let existing = fs::metadata(path).ok();
    // A device or a pipe has no old contents to keep, and must not be replaced by a file.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok((File::create(path)?, None));
    }
    let target = if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(&target);
    let written = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        written.as_file().set_permissions(existing.permissions())?;
    }
    Ok((written.as_file().try_clone()?, Some((written, target))))
}
