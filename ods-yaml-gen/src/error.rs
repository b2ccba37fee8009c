//! Why generation failed.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::Report;

/// The result of reading or generating.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why generation failed.
pub enum Error {
    /// The specs have errors.
    Spec(Report),
    /// A file could not be read.
    Read(PathBuf, io::Error),
    /// A file could not be written.
    Write(PathBuf, io::Error),
    /// The generator was asked for something that makes no sense.
    Usage(String),
}

impl Error {
    /// Turns a failure to write `path` into an error.
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write(path.to_owned(), cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Spec(report) => f.write_str(report.render(false).trim_end()),
            Self::Read(path, cause) => write!(f, "cannot read {}: {cause}", path.display()),
            Self::Write(path, cause) => write!(f, "cannot write {}: {cause}", path.display()),
            Self::Usage(message) => f.write_str(message),
        }
    }
}

/// Reads like `Display`, because this is what cargo shows when a build script returns an error.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Spec(_) = self {
            f.write_str("the op specs are not valid\n\n")?;
        }
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
