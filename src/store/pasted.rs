//! Pasted collections, which are given a file so that they can come back after a restart.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::digest::digest;
use super::folder;

const FOLDER: &str = "pasted";
/// A larger one is not worth the space, and lasts only while it is open.
const LARGEST: usize = 32 << 20;

/// Writes the text into the data folder, and says where.
pub fn keep_pasted(data_folder: &Path, text: &[u8]) -> Option<PathBuf> {
    if text.len() > LARGEST {
        return None;
    }
    let path = data_folder.join(FOLDER).join(digest(text) + ".txt");
    folder::write(&path, text).ok()?;
    Some(path)
}

/// Removes the files that are not in use. Those under a day old stay, as another window may be opening them.
pub fn sweep(data_folder: &Path, in_use: impl Fn(&Path) -> bool) {
    for path in folder::files_in(&data_folder.join(FOLDER)) {
        if !in_use(&path) {
            folder::remove_if_older(&path, Duration::from_hours(24));
        }
    }
}
