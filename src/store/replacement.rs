//! Writing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{iter, thread};

use tempfile::NamedTempFile;

/// How the name of an unfinished file starts.
pub const DRAFT: &str = ".ninefold-draft-";
/// Windows renames nothing over a file that another program has open, as a virus scanner may.
const RETRIES: usize = if cfg!(windows) { 40 } else { 0 };
const RETRY_AFTER: Duration = Duration::from_millis(100);
/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that takes the place of another only once it is complete.
pub struct Replacement {
    target: PathBuf,
    draft: NamedTempFile,
    /// Whether nobody could tell the draft, once it is renamed, from the file that was there.
    is_alike: bool,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = followed(path)?;
        let existing = writable(&target)?;
        let folder = target.parent().unwrap_or(&target);
        // Made as any new file is, and not private to the user as a temporary one would be.
        let draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(folder, |path| File::create_new(path))?;
        let mut is_alike = true;
        if let Some(about) = existing {
            is_alike = take_owner(draft.as_file(), &about);
            draft.as_file().set_permissions(about.permissions())?;
        }
        Ok(Self {
            target,
            draft,
            is_alike,
        })
    }

    /// Like `begin`, but also for a file that may be written in a folder that may not. It must end in
    /// [`commit_to_same_file`](Self::commit_to_same_file).
    pub fn begin_anywhere(path: &Path) -> io::Result<Self> {
        match Self::begin(path) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                writable(path)?.ok_or(error)?;
                Ok(Self {
                    target: path.into(),
                    draft: NamedTempFile::with_prefix(DRAFT)?,
                    is_alike: false,
                })
            }
            begun => begun,
        }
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

    /// Renames the draft, which is safe even if the power fails.
    pub fn commit(self) -> io::Result<()> {
        self.file().sync_all()?;
        let mut outcome = self.draft.persist(&self.target);
        for pause in iter::repeat_n(RETRY_AFTER, RETRIES) {
            let Err(refusal) = outcome else { break };
            thread::sleep(pause);
            outcome = refusal.file.persist(&self.target);
        }
        outcome?;
        // The new name is on the disk only once its folder is. Windows cannot open a folder for that.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }

    /// Like `commit`, unless that would part the file from its owner or its other names. Then the
    /// draft is copied into it.
    pub fn commit_to_same_file(self) -> io::Result<()> {
        if self.is_alike {
            return self.commit();
        }
        let mut target = File::options().write(true).open(&self.target)?;
        let (old, new) = (target.metadata()?.len(), self.file().metadata()?.len());
        let mut copy = |from: u64, to: u64| {
            self.file().seek(SeekFrom::Start(from))?;
            target.seek(SeekFrom::Start(from))?;
            io::copy(&mut self.file().take(to - from), &mut target)
        };
        // What is longer goes first, so that a full disk is met before anything is overwritten.
        let shared = old.min(new);
        let copied = copy(shared, new).and_then(|_| copy(0, shared));
        target.set_len(if copied.is_ok() { new } else { old })?;
        copied?;
        target.sync_all()
    }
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

/// What is there already, if anything is. It is an error if the user may not write that.
fn writable(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(_) => Ok(None),
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(about) if about.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(about) => File::options().write(true).open(path).map(|_| Some(about)),
    }
}

/// Gives the draft a file's owner and group. Returns whether that worked, and the file has one name.
#[cfg(unix)]
fn take_owner(draft: &File, about: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(draft, Some(about.uid()), Some(about.gid())).is_ok() && about.nlink() == 1
}

#[cfg(not(unix))]
fn take_owner(_: &File, _: &Metadata) -> bool {
    true
}
