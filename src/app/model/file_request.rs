//! What the system is asked for a file, and what it answers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Export;
use crate::export::Kind;
use crate::format::Format;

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

impl Request {
    pub fn title(&self) -> &'static str {
        match &self.saving {
            None => "Open a puzzle",
            Some(Saving { export: None, .. }) => "Save the game",
            Some(_) => "Export",
        }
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
