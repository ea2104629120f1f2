//! What replacing a file takes on Windows.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;
use winsafe::co::{ERROR, REPLACEFILE};

const RETRIES: usize = 40;
const RETRY_AFTER: Duration = Duration::from_millis(100);

/// What Windows answers while another program, such as a virus scanner, has the file open.
const HELD: [ERROR; 4] = [
    ERROR::ACCESS_DENIED,
    ERROR::SHARING_VIOLATION,
    ERROR::LOCK_VIOLATION,
    ERROR::UNABLE_TO_REMOVE_REPLACED,
];
const UNSUPPORTED: [ERROR; 2] = [ERROR::INVALID_FUNCTION, ERROR::NOT_SUPPORTED];

/// A new file has its folder's access list, and there is no mode to narrow it.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// [`swap`] hands on the file's access list and streams.
pub fn copy_access(_: &File, _: &Path, _: &NamedTempFile) -> io::Result<()> {
    Ok(())
}

/// Waits until a file is on the disk, as far as its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_among(&error, &UNSUPPORTED) => Ok(()),
        synced => synced,
    }
}

/// Puts the draft in the place of a file.
pub fn swap(draft: &Path, target: &Path) -> io::Result<()> {
    retry_while_held(|| match replace_file(draft, target) {
        // Not every file system has `ReplaceFileW`, and it can fail with the old file already gone.
        Err(error) if !is_among(&error, &HELD) || !target.exists() => fs::rename(draft, target),
        replaced => replaced,
    })
}

fn replace_file(draft: &Path, target: &Path) -> io::Result<()> {
    let (Some(draft), Some(target)) = (draft.to_str(), target.to_str()) else {
        return Err(io::ErrorKind::InvalidFilename.into());
    };
    winsafe::ReplaceFile(target, draft, None, REPLACEFILE::default())
        .map_err(|error| io::Error::from_raw_os_error(error.raw() as i32))
}

/// The standard library does not tell this on Windows.
pub fn has_other_names(_: &Path) -> bool {
    false
}

/// Repeats an attempt for a few seconds, for as long as another program has the file open.
pub fn retry_while_held<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_among(&error, &HELD) => thread::sleep(RETRY_AFTER),
            outcome => return outcome,
        }
    }
    attempt()
}

fn is_among(error: &io::Error, answers: &[ERROR]) -> bool {
    let is_it = |answer: &ERROR| error.raw_os_error() == Some(answer.raw() as i32);
    answers.iter().any(is_it)
}
