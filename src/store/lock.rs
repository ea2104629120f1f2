//! Locks between windows. The system lets go of one however its process ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{Error, folder};

/// A locked file, which is removed when the lock is dropped. After a kill it stays, unlocked.
pub struct Lock {
    _file: File,
    path: PathBuf,
}

impl Lock {
    /// Takes the lock, unless another window has it.
    pub fn take(path: &Path) -> Result<Option<Self>, Error> {
        folder::make_folder_of(path)?;
        Self::try_take(path).map_err(|error| Error::io("create", path, &error))
    }

    fn try_take(path: &Path) -> io::Result<Option<Self>> {
        // The last holder may remove the file between our opening and locking it. A lock on a
        // removed file keeps nobody out, so that takes another try.
        for _ in 0..3 {
            let file = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(path)?;
            if is_taken(&file) {
                break;
            }
            if Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?) {
                return Ok(Some(Self {
                    _file: file,
                    path: path.into(),
                }));
            }
        }
        Ok(None)
    }

    /// Leaves a number for other windows, and for whoever comes after a kill. It is written in place
    /// and at a fixed width, so it costs one page and is never seen half written.
    pub fn leave_number(&self, number: u64) -> io::Result<()> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let mut file = options.open(number_path(&self.path))?;
        file.write_all(format!("{number:20}").as_bytes())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(number_path(&self.path));
        let _ = fs::remove_file(&self.path);
    }
}

/// The number has a file of its own, as Windows lets nobody read a file that is locked.
fn number_path(lock: &Path) -> PathBuf {
    lock.with_added_extension("clock")
}

/// The number that was last left with a lock. Release 1.1 left it in the locked file itself.
pub fn number_left_with(lock: &Path) -> Option<u64> {
    let read = |path: &Path| {
        folder::decode(&folder::read_bytes(path).ok()?)
            .trim()
            .parse()
            .ok()
    };
    read(&number_path(lock)).or_else(|| read(lock))
}

/// Waits until no other window has this file locked. The turn lasts until the result is dropped.
/// Where the file cannot be made, nothing beside it can be written either.
pub fn wait_for_turn(path: &Path) -> Option<File> {
    let file = File::create(path).ok()?;
    file.lock().ok().map(|()| file)
}

/// Locks a file, and returns whether another process got there first. On a file system with no locks
/// it returns false, so that the window still works.
pub fn is_taken(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

/// Whether another process has locked a file for itself alone.
pub fn is_taken_alone(file: &File) -> bool {
    matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
}
