//! The system's file dialogs.

use std::path::PathBuf;
use std::pin::Pin;
use std::time::{Duration, Instant};

use crate::format::Format;

/// No person cancels a dialog sooner than this.
const QUICKEST_PERSON: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub folder: Option<PathBuf>,
    /// The name to suggest for saving. With none, the dialog is for opening.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog.
    Unavailable,
}

/// Waits for the answer. It is called on another thread, so that the window stays alive.
pub type Pending = Box<dyn FnOnce() -> Answer + Send>;

/// Opens a dialog, on the window's thread.
pub type Dialogs = Box<dyn Fn(&Request) -> Pending>;

/// Some systems need the dialog to be made on the window's thread.
pub fn system(request: &Request) -> Pending {
    let began = Instant::now();
    let mut dialog = rfd::AsyncFileDialog::new();
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let choice: Pin<Box<dyn Future<Output = _> + Send>> = match &request.save_as {
        Some(name) => {
            for format in Format::ALL {
                let label = format!("{} (.{})", format.description(), format.extension());
                dialog = dialog.add_filter(label, &[format.extension()]);
            }
            Box::pin(
                dialog
                    .set_title("Save the puzzle")
                    .set_file_name(name)
                    .save_file(),
            )
        }
        // Files are read by content, so no filter hides any.
        None => Box::pin(dialog.set_title("Open a puzzle").pick_file()),
    };
    Box::new(move || match pollster::block_on(choice) {
        Some(file) => Answer::Chosen(file.path().into()),
        // A missing dialog answers just as Cancel does, but at once.
        None if began.elapsed() < QUICKEST_PERSON => Answer::Unavailable,
        None => Answer::Cancelled,
    })
}
