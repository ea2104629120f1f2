//! What can be saved or exported, what the system is asked for a file, and what it answers.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::export::{Booklet, Kind, Run, Tree};
use crate::format::Format;

/// What is to go in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    /// The board as it is shown.
    Picture,
    /// The puzzle on a page, with the player's progress.
    Page,
    /// What the Print dialog has made.
    Booklet(Arc<Booklet>),
    Run(RunExport),
    /// That of the races on many puzzles.
    Chart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunExport {
    pub first: u64,
    pub last: u64,
    pub tree: Option<Tree>,
    pub kind: Kind,
}

impl Export {
    /// The kinds that it can be, the usual one first.
    pub fn kinds(&self) -> Vec<Kind> {
        match self {
            Self::Picture | Self::Chart => vec![Kind::Png, Kind::Svg, Kind::Pdf],
            Self::Page | Self::Booklet(_) => vec![Kind::Pdf],
            Self::Run(run) => vec![run.kind],
        }
    }
}

impl RunExport {
    pub fn obstacle(self) -> Option<&'static str> {
        match self.last.checked_sub(self.first) {
            _ if self.tree == Some(Tree::Finished) => None,
            None => Some("The range ends before it starts"),
            Some(steps) if steps >= Run::MAX_FRAMES => Some("An export has at most 5,000 steps"),
            Some(_) => None,
        }
    }
}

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
