//! Writing a file whole or not at all.
//!
//! The new content goes into a draft, which is then renamed over the file. Where the draft cannot
//! take the file's place, or would not have its owner and access, the draft is copied into the file.
//!
//! A full disk then leaves the file as it was. If the copy fails later than that, the draft is
//! kept, and the error names it.

#[cfg_attr(unix, path = "replacement/unix.rs")]
#[cfg_attr(windows, path = "replacement/windows.rs")]
mod system;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::text::cause_of;

/// How the name of an unfinished file starts.
pub const DRAFT: &str = ".ninefold-draft-";
/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that takes the place of another only once it is complete.
pub struct Replacement {
    target: PathBuf,
    draft: NamedTempFile,
    method: Method,
}

/// How the draft's content gets to the target.
#[derive(Clone, Copy)]
enum Method {
    /// There is no file yet, so the draft gets its name.
    Create,
    /// The draft has the file's owner and access, and can take its place.
    Swap,
    /// The file must stay, and the draft is copied into it.
    Overwrite,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = followed(path)?;
        let folder = target.parent().unwrap_or(&target);
        let mut drafts = tempfile::Builder::new();
        drafts.prefix(DRAFT);
        let (draft, method) = match writable(&target)? {
            // Made as any new file is, and not private to the user as a temporary one would be.
            None => (
                drafts.make_in(folder, |path| File::create_new(path))?,
                Method::Create,
            ),
            Some(file) => match drafts.make_in(folder, system::create_private) {
                Ok(draft) => match system::copy_access(&file, &target, &draft) {
                    Ok(()) => (draft, Method::Swap),
                    Err(_) => (draft, Method::Overwrite),
                },
                Err(error) if is_refusal(&error) => (drafts.tempfile()?, Method::Overwrite),
                Err(error) => return Err(error),
            },
        };
        Ok(Self {
            target,
            draft,
            method,
        })
    }

    /// Puts what `fill` writes in the place of a file. If it fails, nothing changes.
    pub fn write<T, E: From<io::Error>>(
        path: &Path,
        fill: impl FnOnce(&mut dyn io::Write) -> Result<T, E>,
    ) -> Result<T, E> {
        let replacement = Self::begin(path)?;
        let mut file = io::BufWriter::new(replacement.file());
        let value = fill(&mut file)?;
        io::Write::flush(&mut file)?;
        drop(file);
        replacement.commit()?;
        Ok(value)
    }

    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn draft_path(&self) -> &Path {
        self.draft.path()
    }

    /// Gives the target the draft's content. Its other hard links, such as a backup's, may keep the old.
    pub fn commit(self) -> io::Result<()> {
        system::sync(self.file())?;
        // Windows swaps only a draft that is closed.
        let draft = self.draft.into_temp_path();
        match self.method {
            Method::Create => rename(&draft, &self.target)?,
            Method::Swap => match system::swap(&draft, &self.target) {
                Err(error) if !self.target.exists() => return Err(keep(draft, &error)),
                Err(error) if is_refusal(&error) => return overwrite(draft, &self.target),
                swapped => swapped?,
            },
            Method::Overwrite => return overwrite(draft, &self.target),
        }
        // The new name is on the disk only once its folder is. Windows cannot open a folder for that.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            let _ = system::sync(&folder);
        }
        Ok(())
    }

    /// Like `commit`, but all the target's hard links get the new content, as they do under `>`.
    pub fn commit_to_same_file(mut self) -> io::Result<()> {
        if system::has_other_names(&self.target) {
            self.method = Method::Overwrite;
        }
        self.commit()
    }
}

/// Renames a file. On Windows it waits a few seconds for any program that has the file open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    system::retry_while_held(|| fs::rename(from, to))
}

/// Whether a folder refuses a new name, though a file in it might still be written. The folder may be
/// another user's or read-only, or the file may be mounted by itself, as in a container.
fn is_refusal(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::ResourceBusy
            | ErrorKind::CrossesDevices
            | ErrorKind::Unsupported
    )
}

/// Copies the draft into the target.
fn overwrite(draft: TempPath, target: &Path) -> io::Result<()> {
    let file = system::retry_while_held(|| File::options().write(true).open(target))?;
    let content = File::open(&draft)?;
    let (old_length, new_length) = (file.metadata()?.len(), content.metadata()?.len());
    let copy = |start, end| {
        (&content).seek(SeekFrom::Start(start))?;
        (&file).seek(SeekFrom::Start(start))?;
        io::copy(&mut (&content).take(end - start), &mut &file)
    };
    // The file grows first, so that a full disk is met before anything is overwritten.
    let shared = old_length.min(new_length);
    if let Err(error) = copy(shared, new_length) {
        file.set_len(old_length)?;
        return Err(error);
    }
    copy(0, shared)
        .and_then(|_| file.set_len(new_length))
        .and_then(|()| system::sync(&file))
        .map_err(|error| keep(draft, &error))
}

/// Keeps the draft after an error that may have harmed the target, and says where it is.
fn keep(mut draft: TempPath, error: &io::Error) -> io::Error {
    draft.disable_cleanup(true);
    io::Error::other(format!(
        "{}, and it may be damaged; the whole new file is at {}",
        cause_of(error),
        draft.display()
    ))
}

/// Where a path leads. Through a link it is the file that is written, even if there is none yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path.set_file_name(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// The file that is there already, if one is. It is an error if the user may not write that.
fn writable(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(about) if about.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => system::retry_while_held(|| File::options().write(true).open(path)).map(Some),
    }
}
