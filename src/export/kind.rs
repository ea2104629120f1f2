//! The kinds of file.

use std::path::Path;

use super::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pdf,
    Svg,
    Png,
    Gif,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Pdf, Self::Svg, Self::Png, Self::Gif];

    /// The kind that a file's extension names, in upper or lower case.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
            .ok_or(Error::UnknownExtension)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }
}
