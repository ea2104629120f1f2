//! Files: reading them with errors that name them, and writing them whole or not at all.

use std::fs::File;
use std::io;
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
    Replacement::write(path, |out| out.write_all(bytes))
        .map_err(|error| Error::io("save", path, &error))
}
