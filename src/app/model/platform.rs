//! All that the app takes from the system, so that tests touch neither a desktop nor a home folder.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::files::{Answer, Request};
use crate::scan::{self, Picture};

pub struct Platform {
    pub data_folder: Option<PathBuf>,
    pub dialogs: FileDialogs,
    pub viewer: Viewer,
    /// Where the pages for the viewer go. With none, that is the data folder.
    pub downloads: Option<PathBuf>,
    pub clipboard_picture: ClipboardPicture,
    /// The time since some fixed moment.
    pub clock: Box<dyn Fn() -> Duration>,
    /// How long a frame waits for the solver before it is drawn without the answer.
    pub patience: Duration,
}

/// Opens a dialog on the window's thread, as some systems need. What it returns waits for the answer,
/// and is called on another thread.
pub type FileDialogs = Box<dyn Fn(&Request) -> Box<dyn FnOnce() -> Answer + Send>>;

/// Shows a file in the program that the system has for it.
pub type Viewer = Arc<dyn Fn(&Path) -> io::Result<()> + Send + Sync>;

/// Fetches the picture on the clipboard, if there is one. It may take seconds.
pub type ClipboardPicture = Arc<dyn Fn() -> Option<Result<Picture, scan::Error>> + Send + Sync>;

impl Platform {
    /// A system with a data folder and nothing else. Its clock stands still, and its frames wait for the solver.
    pub fn headless(data_folder: &Path) -> Self {
        Self {
            data_folder: Some(data_folder.into()),
            dialogs: Box::new(|_| Box::new(|| Answer::Cancelled)),
            viewer: Arc::new(|_| Ok(())),
            downloads: None,
            clipboard_picture: Arc::new(|| None),
            clock: Box::new(|| Duration::ZERO),
            patience: Duration::MAX,
        }
    }
}
