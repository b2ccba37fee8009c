//! Writes outputs so that a failure leaves every file as it was.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ods_yaml_gen::{Error, Result};
use tempfile::NamedTempFile;

pub(crate) struct Output<'a> {
    pub(crate) path: &'a Path,
    pub(crate) text: String,
}

impl Output<'_> {
    pub(crate) fn is_standard(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    pub(crate) fn is_current(&self) -> bool {
        self.path.is_file() && fs::read(self.path).is_ok_and(|old| old == self.text.as_bytes())
    }

    /// Whether this is a pipe or a device, which cannot be replaced.
    fn is_stream(&self) -> bool {
        self.is_standard() || (self.path.exists() && !self.path.is_file())
    }

    /// The text in a new file, and the path that it is to take, with links followed.
    fn stage(&self) -> io::Result<(NamedTempFile, PathBuf)> {
        let path = self.path.canonicalize().or_else(|_| std::path::absolute(self.path))?;
        let directory = path.parent().unwrap_or(&path);
        let mut file =
            tempfile::Builder::new().make_in(directory, |name| File::create_new(name))?;
        if let Ok(old) = fs::metadata(&path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(self.text.as_bytes())?;
        Ok((file, path))
    }

    fn stream(&self) -> io::Result<()> {
        let written = if self.is_standard() {
            io::stdout().write_all(self.text.as_bytes()).and_then(|()| io::stdout().flush())
        } else {
            fs::write(self.path, &self.text)
        };
        // A reader that has seen enough is no failure.
        written.or_else(
            |error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
        )
    }
}

/// No file is replaced until all are written in full. One that would not change is not touched.
pub(crate) fn write_all(outputs: &[Output]) -> Result<()> {
    let (streams, files): (Vec<_>, Vec<_>) = outputs.iter().partition(|output| output.is_stream());
    let changed = files.into_iter().filter(|output| !output.is_current());
    let staged = changed
        .map(|output| output.stage().map_err(Error::writing(output.path)))
        .collect::<Result<Vec<_>>>()?;
    for output in streams {
        output.stream().map_err(Error::writing(output.path))?;
    }
    for (file, path) in staged {
        file.persist(&path).map_err(|failure| Error::Write(path, failure.error))?;
    }
    Ok(())
}
