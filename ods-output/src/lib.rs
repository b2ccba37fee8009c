//! Output files that change all at once, or not at all.
//!
//! ```
//! use std::io::Write;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("out.txt");
//! let mut file = ods_output::StagedFile::create(&path)?;
//! file.write_all(b"done")?;
//! assert!(!path.exists());
//! file.commit()?;
//! assert_eq!(std::fs::read(&path)?, b"done");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// The next contents of a file. If it is dropped before [`commit`](Self::commit), the file stays
/// as it was.
pub struct StagedFile {
    file: File,
    /// Where the contents are, and the path that they are to take.
    rename: Option<(TempPath, PathBuf)>,
}

/// Whether a path is that of a device, a pipe or an open descriptor such as `/dev/stdout`. None
/// of those can be replaced, even if the descriptor leads to a file.
pub fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        (path.starts_with("/dev") || path.starts_with("/proc")) && path.is_symlink();
    is_descriptor || fs::metadata(path).is_ok_and(|existing| !existing.is_file())
}

impl StagedFile {
    /// Starts an empty file beside `path`, following links and keeping permissions. A
    /// [stream](is_stream) is appended to directly.
    pub fn create(path: &Path) -> io::Result<Self> {
        if is_stream(path) {
            return Ok(Self { file: File::options().append(true).open(path)?, rename: None });
        }
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let staged = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        let (file, staged) = staged.into_parts();
        if let Ok(existing) = fs::metadata(&target) {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { file, rename: Some((staged, target)) })
    }

    /// Puts what was written in place.
    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        self.rename.map_or(Ok(()), |(staged, target)| Ok(staged.persist(target)?))
    }
}

impl Write for StagedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
