//! Where the pages go that are handed to the system's viewer for printing.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folder;

/// A PDF's name that is not in use, among the user's downloads or else in the data folder.
pub fn printout_path(downloads: Option<PathBuf>, data_folder: &Path) -> PathBuf {
    let place = downloads.unwrap_or_else(|| {
        let place = data_folder.join("printed");
        for old in folder::files_in(&place) {
            folder::remove_if_older(&old, Duration::from_hours(24));
        }
        place
    });
    let mut path = place.join("Ninefold.pdf");
    // If the folder cannot be made, the export says why.
    let _ = folder::make_folder_of(&path);
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = place.join(format!("Ninefold ({number}).pdf"));
    }
    path
}
