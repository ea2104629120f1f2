//! Text in, puzzles out, and back. Readers go by content, never by a file's name.
//!
//! They take lines of 81 characters, grids, CSV, JSON, XML, lists in code, web pages, links, workbooks,
//! archives, and the saves of Ninefold and other programs. [`parse`] takes a whole file, as from
//! [`std::fs::read`], and [`read`] a stream. [`Format`] writes.
//!
//! ```
//! use ninefold::format::{self, Format};
//!
//! let link = "https://example.org/?p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";
//! let game = format::parse(link)?.remove(0).into_game();
//! assert!(Format::Csv.write(&game).starts_with("5,3,,,7,,,,\n"));
//! # Ok::<(), format::Error>(())
//! ```

// Bytes pass through five stages:
//
//   decode   unpacks archives and workbooks, and turns bytes into text
//   syntax   finds rows of tokens in lines, fields, brackets, markup and links, with their labels
//   shape    makes grids of 81 tokens out of rows
//   role     says what each grid is: a puzzle, a solution, candidates, a mask, a map or noise
//   record   joins the grids that belong together into one game, or refuses them as a variant
//
// `saves` has exact readers for the formats that programs save games in.

mod decode;
mod error;
mod label;
mod record;
mod role;
mod saves;
mod shape;
mod syntax;
mod token;
mod write;

use std::io::Read;
use std::ops::ControlFlow;
use std::time::Duration;

pub use error::{Error, ErrorKind};
pub use write::Format;

pub(crate) use decode::{HEAD_BYTES, Rejoined, lull, peek};
pub(crate) use saves::{OtherKeys, Save, SaveError, SavedGame};
pub(crate) use write::BYTE_ORDER_MARK;

use crate::board::Grid;
use crate::game::{Game, Sheet};
use decode::Gap;
use record::Records;
use syntax::Out;

const LONGEST_TITLE: usize = 4096;

/// One puzzle, as it was read. It is small, so that a million fit in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its name, or nothing.
    pub title: Box<str>,
    /// Its clues.
    pub clues: Grid,
    /// The whole game, where there is more to it than clues.
    begun: Option<Box<SavedGame>>,
    /// Whether it came in Ninefold's own format, with nothing before it or around it.
    pub(crate) native: bool,
    is_title_cut: bool,
}

impl Puzzle {
    #[inline]
    fn plain(line: u64, clues: Grid) -> Self {
        Self {
            line,
            title: Box::default(),
            clues,
            begun: None,
            native: false,
            is_title_cut: false,
        }
    }

    fn titled(line: u64, title: &str, clues: Grid) -> Self {
        Self {
            title: one_line_of(cut_title(title)).into(),
            is_title_cut: title.len() > LONGEST_TITLE,
            ..Self::plain(line, clues)
        }
    }

    pub(crate) fn new(line: u64, title: &str, sheet: Sheet, elapsed: Duration) -> Self {
        let mut puzzle = Self::titled(line, title, sheet.clues());
        if sheet.is_begun() || !elapsed.is_zero() {
            let game = Game::resumed(&puzzle.title, sheet.with_removals_inferred(), elapsed);
            puzzle.begun = Some(SavedGame::from(game).into());
        }
        puzzle
    }

    /// What was changed in reading it, as a clause for the user.
    #[inline]
    pub(crate) fn notice(&self) -> Option<&'static str> {
        self.is_title_cut
            .then_some("the title was cut at 4 KB, which is the limit")
    }

    /// The game, with whatever entries, notes, clock and history came with it.
    pub fn into_game(self) -> Game {
        self.into_saved_game().game
    }

    pub(crate) fn into_saved_game(self) -> SavedGame {
        match self.begun {
            Some(saved) => *saved,
            None => Game::new(&self.title, &self.clues).into(),
        }
    }
}

fn cut_title(title: &str) -> &str {
    &title[..title.floor_char_boundary(LONGEST_TITLE)]
}

/// As much of a text as a title can hold, and a little more, so that a cut is still noticed.
fn bounded(text: &str) -> &str {
    &text[..text.ceil_char_boundary(LONGEST_TITLE + 1)]
}

/// A title with no line break or other control character in it.
fn one_line_of(title: &str) -> String {
    crate::text::printable(title).trim().into()
}

/// Reads any supported format, and gives `each` the puzzles in order, until it breaks.
///
/// A damaged puzzle is given as an error in its place, and the rest go on. All but zip archives and
/// workbooks are streamed in constant memory.
///
/// # Errors
/// If the input cannot be read on, passes a limit, or holds nothing like a puzzle.
pub fn read(
    mut input: impl Read,
    mut each: impl FnMut(Result<Puzzle, Error>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let gap = Gap::default();
    let mut records = Records::new(&mut each, &gap);
    let mut take = |found| records.take(found);
    let outcome = match decode::read(&mut input, &mut Out::new(&mut take, &gap)) {
        Ok(()) => records.finish(),
        // What came before a failure is still given.
        Err(Stop::Failed(error)) => records.release().and(Err(error.into())),
        Err(Stop::Enough) => Ok(()),
    };
    match outcome {
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) | Err(Stop::Enough) => Ok(()),
    }
}

/// All the puzzles in some text. There is at least one.
///
/// # Errors
/// The first thing that is wrong with it. To keep the sound puzzles of a damaged file, use [`read`].
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, Error> {
    let mut items = Vec::new();
    read(text.as_ref(), |item| {
        let damaged = item.is_err();
        items.push(item);
        if damaged {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    items.into_iter().collect()
}

/// Why reading ends early.
enum Stop {
    /// The caller wants no more.
    Enough,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

type Flow<T = ()> = Result<T, Stop>;
