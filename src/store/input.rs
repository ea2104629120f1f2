//! The one way in. The window and the command line both open bytes here, whatever they hold.

use std::io::{self, Cursor, Read};

#[cfg(feature = "scan")]
use crate::game::{Sheet, Square};
#[cfg(feature = "scan")]
use crate::scan::{self, Picture, Reading};
use crate::search::Trace;
use crate::text::cause_of;

use super::HEAD_BYTES;

/// An input, by what its first bytes say that it holds.
pub enum Input<R> {
    /// For [`format::read`](crate::format::read).
    Puzzles(Rejoined<R>),
    /// For [`Trace::read`].
    Trace(Rejoined<R>),
    #[cfg(feature = "scan")]
    Picture(Picture),
}

/// The bytes that were looked at, and then the rest.
pub type Rejoined<R> = io::Chain<Cursor<Vec<u8>>, io::Take<R>>;

impl<R: Read> Input<R> {
    /// The error is the cause, as a clause.
    pub fn open(mut reader: R) -> Result<Self, String> {
        let mut head = Vec::new();
        let read = reader.by_ref().take(HEAD_BYTES).read_to_end(&mut head);
        read.map_err(|error| cause_of(&error))?;
        // At a terminal, the end of the input comes only once.
        let has_ended = (head.len() as u64) < HEAD_BYTES;
        let rest = reader.take(if has_ended { 0 } else { u64::MAX });

        #[cfg(feature = "scan")]
        if scan::is_picture(&head) {
            // With the head, this is enough over the limit to have the file refused.
            let read = rest.take(scan::MAX_FILE_BYTES).read_to_end(&mut head);
            read.map_err(|error| cause_of(&error))?;
            let picture = Picture::decode(&head).map_err(|error| error.to_string())?;
            return Ok(Self::Picture(picture));
        }
        Ok(if Trace::is_trace(&head) {
            Self::Trace(Cursor::new(head).chain(rest))
        } else {
            Self::Puzzles(Cursor::new(head).chain(rest))
        })
    }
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
