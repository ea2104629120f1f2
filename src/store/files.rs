//! Files: reading them with errors that name them, and writing them whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Replacement;
use crate::text::cause_of;

/// A failure with a file, as a sentence that names it and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub struct Error {
    verb: &'static str,
    path: PathBuf,
    cause: String,
}

impl Error {
    pub fn new(verb: &'static str, path: &Path, cause: impl ToString) -> Self {
        Self {
            verb,
            path: path.into(),
            cause: cause.to_string(),
        }
    }

    pub fn io(verb: &'static str, path: &Path, error: &io::Error) -> Self {
        Self::new(verb, path, cause_of(error))
    }
}

/// How much of an input tells whether it is a trace. A first line alone is as long.
pub const HEAD_BYTES: u64 = 96;

/// Where the window gets puzzles from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file.
    File(PathBuf),
    /// Text that was pasted, piped in or given as an argument.
    Text(Vec<u8>),
    /// A trace that is still coming down a pipe: these bytes, and then the rest of standard input.
    Pipe(Vec<u8>),
}

/// Opens a file, and gives its size where it has one.
pub fn open(path: &Path) -> Result<(File, Option<u64>), Error> {
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    match opened.map_err(|error| Error::io("open", path, &error))? {
        (about, _) if about.is_dir() => Err(Error::new("open", path, "it is a folder")),
        (about, file) => Ok((file, about.is_file().then_some(about.len()))),
    }
}

/// Writes a file atomically.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let attempt = || {
        let replacement = Replacement::begin(path)?;
        replacement.file().write_all(bytes)?;
        replacement.commit()
    };
    attempt().map_err(|error| Error::io("save", path, &error))
}

/// The folder, if it is still there.
pub fn existing_folder(folder: PathBuf) -> Option<PathBuf> {
    folder.is_dir().then_some(folder)
}

/// Counts the bytes that pass through a reader, for a progress bar.
#[cfg(feature = "gui")]
pub struct Watched<R, F>(pub R, pub F);

#[cfg(feature = "gui")]
impl<R: io::Read, F: FnMut(usize) -> io::Result<()>> io::Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1(count)?;
        Ok(count)
    }
}
