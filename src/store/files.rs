//! Files: reading them with errors that name them, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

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

/// A file that takes the place of another only once it is complete.
pub struct Replacement {
    target: PathBuf,
    draft: NamedTempFile,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        // Through a link, it is the file that is replaced, and the link stays.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(about) if !about.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            Some(about) if about.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder = target.parent().unwrap_or(&target);
        // Made as any new file is, and not private to the user as a temporary one would be.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(about) = existing {
            draft.as_file().set_permissions(about.permissions())?;
        }
        Ok(Self { target, draft })
    }

    /// Puts what `fill` writes in the place of a file. If it fails, nothing changes.
    pub fn write<T, E: From<io::Error>>(
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
    ) -> Result<T, E> {
        let replacement = Self::begin(path)?;
        let mut file = BufWriter::new(replacement.file());
        let value = fill(&mut file)?;
        file.flush()?;
        drop(file);
        replacement.commit()?;
        Ok(value)
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn commit(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.draft.persist(&self.target)?;
        Ok(())
    }
}

/// How the name of an unfinished file starts.
pub const DRAFT: &str = ".ninefold-draft-";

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
pub struct Watched<R, F>(pub R, pub F);

impl<R: io::Read, F: FnMut(usize) -> io::Result<()>> io::Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1(count)?;
        Ok(count)
    }
}
