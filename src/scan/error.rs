//! Why a picture cannot be read.

use super::limits::{MAX_FILE_BYTES, MAX_GRIDS, MAX_PIXELS};

/// A failure, as a sentence that names the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

/// The kinds of [`Error`] that a caller may treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are no PNG, JPEG, WebP, GIF or BMP, or a rare kind of one. They may be HEIC or PDF.
    Unsupported,
    /// The file or its picture is past a limit.
    TooLarge,
    /// The file ends before its picture does.
    Truncated,
    /// The data makes no sense as a picture.
    Damaged,
    /// No grid was found, or the corners given enclose none.
    NoGrid,
    /// The grid is not nine by nine.
    OtherSize,
    /// The grid is a killer Sudoku, whose cages cannot be read.
    Variant,
    /// Part of the grid lies outside the picture.
    CutOff,
    /// The caller asked to stop.
    Cancelled,
}

impl Error {
    /// What kind of failure it is.
    pub fn kind(&self) -> ErrorKind {
        match self.0 {
            Cause::NotPicture
            | Cause::OtherFormat(_)
            | Cause::Pdf
            | Cause::RareCoding
            | Cause::RareSampling => ErrorKind::Unsupported,
            Cause::TooManyBytes
            | Cause::TooManyPixels { .. }
            | Cause::TooDeep
            | Cause::TooManyGrids => ErrorKind::TooLarge,
            Cause::Truncated => ErrorKind::Truncated,
            Cause::Damaged => ErrorKind::Damaged,
            Cause::NoGrid | Cause::BadCorners => ErrorKind::NoGrid,
            Cause::OtherSize(_) => ErrorKind::OtherSize,
            Cause::Cages => ErrorKind::Variant,
            Cause::CutOff => ErrorKind::CutOff,
            Cause::Cancelled => ErrorKind::Cancelled,
        }
    }

    pub(super) fn new(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("this is not a picture; give a PNG, JPEG, WebP, GIF or BMP")]
    NotPicture,
    #[error("{0} pictures cannot be read; save it as JPEG or PNG, or take a screenshot of it")]
    OtherFormat(&'static str),
    #[error("a PDF cannot be read; take a screenshot of the puzzle, or export its page as PNG")]
    Pdf,
    #[error(
        "the picture is coded in a rare way that cannot be read; save it as PNG, or take a screenshot of it"
    )]
    RareCoding,
    #[error(
        "a JPEG with a sampling factor of 3 cannot be read; save it as PNG, or take a screenshot of it"
    )]
    RareSampling,
    #[error("the file is over the limit of {} MiB for a picture; crop it, or save it as JPEG", MAX_FILE_BYTES >> 20)]
    TooManyBytes,
    #[error(
        "the picture is {width}x{height} pixels, over the limit of {} megapixels; crop it or scale it down",
        MAX_PIXELS / 1_000_000
    )]
    TooManyPixels { width: u64, height: u64 },
    #[error("the picture is too large at 16 bits a channel; save it with 8, or scale it down")]
    TooDeep,
    #[error("the picture has more than {MAX_GRIDS} grids; crop it to a part of the page")]
    TooManyGrids,
    #[error("the picture is truncated; copy or download the whole file again")]
    Truncated,
    #[error("the picture is damaged; save it again, or take a screenshot of it")]
    Damaged,
    #[error("no Sudoku grid was found; take a closer, sharper picture with the whole grid in view")]
    NoGrid,
    #[error("the corners enclose no grid; put one on each outer corner of the grid")]
    BadCorners,
    #[error("the grid is {0}x{0}; only a 9x9 Sudoku can be read, so give a picture of one")]
    OtherSize(usize),
    #[error("the grid has cages, as a killer Sudoku does; only a classic Sudoku can be read")]
    Cages,
    #[error("the grid is cut off; take the picture again with all nine rows and columns in view")]
    CutOff,
    #[error("the reading was cancelled")]
    Cancelled,
}

/// The caller's callback, which says when to stop.
#[derive(Clone, Copy)]
pub(super) struct Cancel<'a>(pub &'a dyn Fn() -> bool);

impl Cancel<'_> {
    pub fn check(self) -> Result<(), Cause> {
        if self.0() {
            Err(Cause::Cancelled)
        } else {
            Ok(())
        }
    }
}
