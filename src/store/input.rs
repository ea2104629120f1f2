//! The one way in. The window and the command line both open bytes here, whatever they hold.

use std::io::{self, Read};
use std::path::PathBuf;

use crate::format::{self, Rejoined};
#[cfg(feature = "scan")]
use crate::game::{Sheet, Square};
#[cfg(feature = "scan")]
use crate::scan::{self, Picture, Reading};
use crate::search::{Trace, TraceError};
use crate::text::cause_of;
use crate::variant::Board;
#[cfg(feature = "scan")]
use crate::variant::Variant;

/// Where the window gets puzzles from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file.
    File(PathBuf),
    /// Text that was pasted, piped in or given as an argument.
    Text(Vec<u8>),
    /// A trace that is still coming down a pipe: these bytes, and then the rest of standard input.
    Pipe(Vec<u8>),
}

/// An input, by what its first bytes say that it holds.
pub enum Input<R> {
    /// For [`format::read_any`].
    Puzzles(Rejoined<R>),
    /// For [`read_trace`].
    Trace(Rejoined<R>),
    #[cfg(feature = "scan")]
    Picture(Picture),
}

/// Why an input cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{}", cause_of(.0))]
    Io(#[from] io::Error),
    #[cfg(feature = "scan")]
    #[error(transparent)]
    Picture(#[from] scan::Error),
}

impl<R: Read> Input<R> {
    pub fn open(reader: R) -> Result<Self, InputError> {
        let (head, whole) = format::peek(reader)?;
        #[cfg(feature = "scan")]
        if scan::is_picture(&head) {
            return read_picture(whole).map(Self::Picture);
        }
        Ok(if Trace::is_trace(&head) {
            Self::Trace(whole)
        } else {
            Self::Puzzles(whole)
        })
    }
}

/// Reads a trace, whose puzzle may be a link.
pub fn read_trace(reader: impl Read) -> Result<Trace, TraceError> {
    Trace::read_with(reader, puzzle_of_trace)
}

/// The board of the link in a trace's first line, or a clause that says what is wrong with it.
pub fn puzzle_of_trace(link: &str) -> Result<Board, String> {
    match format::parse_any(link).as_deref() {
        Ok([puzzle]) => Ok(puzzle.clues.board()),
        Ok(_) => Err("it names more than one puzzle".into()),
        Err(error) => Err(format!("in its puzzle, {error}")),
    }
}

#[cfg(feature = "scan")]
pub fn read_picture(reader: impl Read) -> Result<Picture, InputError> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to have the file refused.
    let mut limited = reader.take(scan::MAX_FILE_BYTES + 1);
    limited.read_to_end(&mut bytes)?;
    Ok(Picture::decode(&bytes)?)
}

/// What was read in a picture, with a player's digits as entries.
#[cfg(feature = "scan")]
pub fn sheet_of(reading: &Reading) -> Sheet {
    Sheet::from_fn(Variant::classic(), |cell| match reading.grid().get(cell) {
        Some(digit) if reading.entries().contains(cell) => Square::Entry(digit),
        Some(digit) => Square::Clue(digit),
        None => Square::EMPTY,
    })
}
