//! The system's file dialogs, and its viewer of files.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use winit::window::Window;

use super::model::Export;
use crate::export::Kind;
use crate::format::Format;

/// No person cancels a dialog sooner than this.
const QUICKEST_PERSON: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub folder: Option<PathBuf>,
    /// With none, the dialog is for opening.
    pub saving: Option<Saving>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saving {
    /// The name to suggest, without an extension.
    pub stem: String,
    /// A dialog does not say which of several types was chosen, so it is chosen beforehand.
    pub file_type: FileType,
    /// What is saved, if it is not the game.
    pub export: Option<Export>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Puzzle(Format),
    Drawn(Kind),
}

impl FileType {
    pub fn all() -> impl Iterator<Item = Self> {
        let formats = Format::ALL.iter().copied().map(Self::Puzzle);
        formats.chain(Kind::ALL.iter().copied().map(Self::Drawn))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Puzzle(format) => format.extension(),
            Self::Drawn(kind) => kind.extension(),
        }
    }

    pub fn label(self) -> String {
        let description = match self {
            Self::Puzzle(format) => format.description(),
            Self::Drawn(Kind::Pdf) => "Pages",
            Self::Drawn(Kind::Svg) => "Drawing",
            Self::Drawn(Kind::Png) => "Picture",
            Self::Drawn(Kind::Gif) => "Animation",
        };
        format!("{description} (.{})", self.extension())
    }
}

impl Saving {
    pub fn suggestion(&self) -> String {
        format!("{}.{}", self.stem, self.file_type.extension())
    }

    /// The path with this type's extension, unless it has that of any type.
    pub fn completed(&self, path: &Path) -> PathBuf {
        let typed = path.extension().unwrap_or_default();
        let is_complete =
            FileType::all().any(|other| typed.eq_ignore_ascii_case(other.extension()));
        if is_complete || path.is_dir() {
            path.into()
        } else {
            path.with_added_extension(self.file_type.extension())
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no dialog, or its dialog failed.
    Unavailable,
}

/// Waits for the answer. It is called on another thread, so that the window stays alive.
pub type Pending = Box<dyn FnOnce() -> Answer + Send>;

/// Opens a dialog, on the window's thread, as some systems need.
pub type Dialogs = Box<dyn Fn(&Request) -> Pending>;

/// Shows a file in the program that the system has for it.
pub type Viewer = Arc<dyn Fn(&Path) -> std::io::Result<()> + Send + Sync>;

/// Dialogs that belong to this window.
pub fn system(ctx: &egui::Context, window: Option<Arc<Window>>) -> Dialogs {
    // A failure answers just as Cancel does, but a dialog that never came never took the focus.
    let has_lost_focus = Arc::new(AtomicBool::new(false));
    let noted = has_lost_focus.clone();
    let note_focus = move |ui: &mut egui::Ui| {
        noted.fetch_or(!ui.input(|input| input.focused), Relaxed);
    };
    ctx.on_begin_pass("focus", Arc::new(note_focus));

    // rfd would wait for ever for a portal that has ended.
    let waiting = Arc::new(Mutex::new(None::<Sender<Answer>>));
    #[cfg(target_os = "linux")]
    {
        let waiting = waiting.clone();
        super::portal::watch(move || {
            if let Ok(Some(answer)) = waiting.lock().as_deref() {
                let _ = answer.send(Answer::Unavailable);
            }
        });
    }

    Box::new(move |request| {
        let began = Instant::now();
        let has_lost_focus = has_lost_focus.clone();
        has_lost_focus.store(false, Relaxed);
        let choice = show(request, window.as_deref());
        let (sender, answer) = mpsc::channel();
        if let Ok(mut waiting) = waiting.lock() {
            *waiting = Some(sender.clone());
        }
        let choose = move || {
            sender.send(match pollster::block_on(choice) {
                Some(file) => Answer::Chosen(file.path().into()),
                None if began.elapsed() > QUICKEST_PERSON && has_lost_focus.load(Relaxed) => {
                    Answer::Cancelled
                }
                None => Answer::Unavailable,
            })
        };
        Box::new(move || match thread::Builder::new().spawn(choose) {
            Ok(_) => answer.recv().unwrap_or(Answer::Unavailable),
            Err(_) => Answer::Unavailable,
        })
    })
}

fn show(
    request: &Request,
    parent: Option<&Window>,
) -> Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> {
    let mut dialog = rfd::AsyncFileDialog::new();
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let Some(saving) = &request.saving else {
        // Files are read by content, so no filter hides any.
        return Box::pin(dialog.set_title("Open a puzzle").pick_file());
    };
    let dialog = dialog
        .set_title(saving.export.map_or("Save the puzzle", |_| "Export"))
        .add_filter(saving.file_type.label(), &[saving.file_type.extension()])
        .set_file_name(saving.suggestion());
    Box::pin(dialog.save_file())
}
