//! Writes outputs so that a failure leaves every file as it was.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use ods_output::StagedFile;
use ods_yaml_gen::{Error, Result};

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

    fn is_stream(&self) -> bool {
        self.is_standard() || ods_output::is_stream(self.path)
    }

    fn stage(&self) -> Result<(StagedFile, &Path)> {
        let mut file = StagedFile::create(self.path).map_err(Error::writing(self.path))?;
        file.write_all(self.text.as_bytes()).map_err(Error::writing(self.path))?;
        Ok((file, self.path))
    }

    fn stream(&self) -> io::Result<()> {
        let written = if self.is_standard() {
            io::stdout().write_all(self.text.as_bytes()).and_then(|()| io::stdout().flush())
        } else {
            StagedFile::create(self.path)
                .and_then(|mut stream| stream.write_all(self.text.as_bytes()))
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
    let staged = changed.map(Output::stage).collect::<Result<Vec<_>>>()?;
    for output in streams {
        output.stream().map_err(Error::writing(output.path))?;
    }
    staged.into_iter().try_for_each(|(file, path)| file.commit().map_err(Error::writing(path)))
}
