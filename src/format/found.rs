//! What the readers of each syntax report, and where they report it.

use super::error::Error;
use super::label::{Scope, VariantEvidence};
use super::limits::SkippedBytes;
use super::puzzle::AnyPuzzle;
use super::role::{Edit, Part};
use super::source::Source;
use crate::board::Grid;

#[expect(clippy::large_enum_variant, reason = "it is passed on, never stored")]
pub enum Found {
    Part(Part),
    /// A puzzle on each line from the given one. The next line is known to add nothing to the last.
    Plain(u64, Vec<Grid>),
    /// A whole game, from a program's save or a picture. No neighbour adds to it.
    Game(Result<AnyPuzzle, Error>),
    /// A move of the player in the previous grid.
    Edit(Edit),
    /// A variant's name, which may be about the previous grid.
    Variant(VariantEvidence),
    /// A number on the line after a puzzle. In a save it is a clock or a score, and in a list it is this error.
    Counter(Error),
    /// The error to report if the input turns out to have no puzzle.
    PossibleCause(Error),
    /// The input has paused.
    Pause,
    /// The file of an archive, or the sheet, that begins here.
    Member(String),
}

/// Why reading ends early.
pub enum Stop {
    /// The caller wants no more.
    Enough,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub type Flow<T = ()> = Result<T, Stop>;

/// Receives what a syntax finds.
pub struct Out<'a> {
    pub take: &'a mut dyn FnMut(Found) -> Flow,
    pub skipped: &'a SkippedBytes,
    /// The driver's way to read text in any syntax, for the content of strings.
    pub read_text: fn(&mut Source, Scope, &mut Out) -> Flow,
    /// How many strings the text is inside.
    pub depth: usize,
}

impl Out<'_> {
    #[inline]
    pub fn give(&mut self, found: Found) -> Flow {
        (self.take)(found)
    }

    /// Runs `read`, and has `filter` pass on what it finds.
    pub fn filtered<T>(
        &mut self,
        mut filter: impl FnMut(Found, &mut Out) -> Flow,
        read: impl FnOnce(&mut Out) -> T,
    ) -> T {
        read(&mut Out {
            skipped: self.skipped,
            read_text: self.read_text,
            depth: self.depth,
            take: &mut |found| filter(found, self),
        })
    }
}
