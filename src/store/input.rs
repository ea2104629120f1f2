//! The one way in. The window and the command line both open bytes here, whatever they hold.

use std::io::Read;
use std::path::PathBuf;

use crate::format::{self, Rejoined};
#[cfg(feature = "scan")]
use crate::game::{Sheet, Square};
#[cfg(feature = "scan")]
use crate::scan::{self, Picture, Reading};
use crate::search::Trace;
use crate::text::cause_of;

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
    /// For [`format::read`](crate::format::read).
    Puzzles(Rejoined<R>),
    /// For [`Trace::read`].
    Trace(Rejoined<R>),
    #[cfg(feature = "scan")]
    Picture(Picture),
}

impl<R: Read> Input<R> {
    /// The error is the cause, as a clause.
    pub fn open(reader: R) -> Result<Self, String> {
        let (head, whole) = format::peek(reader).map_err(|error| cause_of(&error))?;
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

/// The error is the cause, as a clause.
#[cfg(feature = "scan")]
pub fn read_picture(reader: impl Read) -> Result<Picture, String> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to have the file refused.
    let read = reader
        .take(scan::MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes);
    read.map_err(|error| cause_of(&error))?;
    Picture::decode(&bytes).map_err(|error| error.to_string())
}

/// What was read in a picture, with a player's digits as entries.
#[cfg(feature = "scan")]
pub fn sheet_of(reading: &Reading) -> Sheet {
    Sheet::from_fn(|cell| match reading.grid().get(cell) {
        Some(digit) if reading.entries().contains(cell) => Square::Entry(digit),
        Some(digit) => Square::Clue(digit),
        None => Square::EMPTY,
    })
}
