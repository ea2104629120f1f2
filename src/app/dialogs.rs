//! The system's file dialogs, and its viewer of files.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::model::Export;
use crate::export::Kind;
use crate::format::Format;

/// No person cancels a dialog sooner than this.
const QUICKEST_PERSON: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub folder: Option<PathBuf>,
    /// The name to suggest for saving. With none, the dialog is for opening.
    pub save_as: Option<String>,
    /// What is saved, if it is not the game.
    pub export: Option<Export>,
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

/// Shows a file in the program that the system has for it.
pub type Viewer = Arc<dyn Fn(&Path) -> std::io::Result<()> + Send + Sync>;

/// Some systems need the dialog to be made on the window's thread.
pub fn system(request: &Request) -> Pending {
    let began = Instant::now();
    let mut dialog = rfd::AsyncFileDialog::new();
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let choice: Pin<Box<dyn Future<Output = _> + Send>> = match &request.save_as {
        Some(name) => {
            for (description, extension) in file_types(request.export) {
                dialog = dialog.add_filter(format!("{description} (.{extension})"), &[extension]);
            }
            let title = request.export.map_or("Save the puzzle", |_| "Export");
            Box::pin(dialog.set_title(title).set_file_name(name).save_file())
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

/// The name and the extension of each type that can be chosen.
fn file_types(export: Option<Export>) -> Vec<(&'static str, &'static str)> {
    let formats = Format::ALL.iter().filter(|_| export.is_none());
    let kinds = export.map_or(Kind::ALL.to_vec(), Export::kinds);
    let of_kind = |kind: Kind| {
        let description = match kind {
            Kind::Pdf => "Pages",
            Kind::Svg => "Drawing",
            Kind::Png => "Picture",
            Kind::Gif => "Animation",
        };
        (description, kind.extension())
    };
    formats
        .map(|format| (format.description(), format.extension()))
        .chain(kinds.into_iter().map(of_kind))
        .collect()
}
