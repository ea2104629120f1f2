//! Text in, puzzles out, and back. Readers go by content, never by a file's name.
//!
//! ```
//! use ninefold::format::{self, Format};
//!
//! let link = "https://example.org/?p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";
//! let game = format::parse(link)?.remove(0).into_game();
//! assert!(Format::Csv.write(&game).starts_with("5,3,,,7,,,,\n"));
//! # Ok::<(), format::Error>(())
//! ```

mod apps;
mod fields;
mod grid;
mod input;
mod kind;
mod line;
mod list;
mod marks;
mod one_line;
mod regular;
mod row;
mod save;
mod text;
mod value;
mod write;

use std::fmt;
use std::io::Read;
use std::ops::ControlFlow;
use std::time::Duration;

pub use write::Format;

pub(crate) use save::Save;

use crate::board::Grid;
use crate::game::{Game, Sheet};
use input::Input;
use kind::Kind;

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
    begun: Option<Box<Game>>,
    /// Whether it came in Ninefold's own format, with nothing before it.
    pub(crate) native: bool,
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
        }
    }

    pub(crate) fn new(line: u64, title: &str, sheet: Sheet, elapsed: Duration) -> Self {
        let title = one_line_of(title);
        let begun = (sheet.is_begun() || !elapsed.is_zero())
            .then(|| Game::resumed(&title, sheet.with_removals_inferred(), elapsed).into());
        Self {
            line,
            title: title.into(),
            clues: sheet.clues(),
            begun,
            native: false,
        }
    }

    /// The game, with whatever entries, notes, clock and history came with it.
    pub fn into_game(self) -> Game {
        self.begun
            .map_or_else(|| Game::new(&self.title, &self.clues), |game| *game)
    }
}

/// A title with no line break or other control character in it.
fn one_line_of(title: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}');
    title.replace(breaks, " ").trim().into()
}

/// Why some input, or one puzzle in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<u64>,
    /// With a line, the rest of a sentence that starts with it: "has 10 cells".
    cause: String,
}

impl Error {
    fn at(line: u64, cause: impl Into<String>) -> Self {
        Self {
            line: Some(line),
            cause: cause.into(),
        }
    }

    fn whole(cause: impl Into<String>) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }

    /// The line at fault, from 1, if it is one line's fault.
    pub fn line(&self) -> Option<u64> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line} {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::whole(crate::text::cause_of(&error))
    }
}

/// Reads any supported format, and gives `each` the puzzles in order, until it breaks.
///
/// A damaged puzzle is given as an error in its place, and the rest go on. Line-based input and lists are
/// streamed in constant memory.
///
/// # Errors
/// If the input cannot be read on, passes a limit, or holds nothing like a puzzle.
pub fn read(
    input: impl Read,
    mut each: impl FnMut(Result<Puzzle, Error>) -> ControlFlow<()>,
) -> Result<(), Error> {
    let mut sink = Sink {
        each: &mut each,
        previous: None,
        given: 0,
    };
    let mut input = Input::open(input)?;
    let outcome = match kind::of(&mut input)? {
        Kind::Text => text::read(&mut input, &mut sink),
        Kind::Save { alone } => save::read(&mut input, alone, &mut sink),
        Kind::Gnome => apps::gnome(&mut input, &mut sink),
        Kind::Xml => apps::open_sudoku(&mut input, &mut sink),
    };
    match outcome {
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) if sink.given == 0 => Err(Error::whole("no 9x9 puzzle was found in it")),
        Ok(()) | Err(Stop::Enough) => Ok(()),
    }
}

/// All the puzzles in some text. There is at least one.
///
/// # Errors
/// The first thing that is wrong with it.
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

/// Why a reader ends early.
enum Stop {
    Enough,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

type Flow = Result<(), Stop>;

/// Where readers put what they find.
struct Sink<'a> {
    each: &'a mut dyn FnMut(Result<Puzzle, Error>) -> ControlFlow<()>,
    previous: Option<Grid>,
    given: u64,
}

impl Sink<'_> {
    /// Passes an item on, unless it is the solution of the puzzle before it.
    #[inline]
    fn put(&mut self, item: Result<Puzzle, Error>) -> Flow {
        let clues = item.as_ref().ok().map(|puzzle| puzzle.clues);
        match (std::mem::replace(&mut self.previous, clues), clues) {
            (Some(before), Some(clues)) if clues.is_full() && solves(&clues, &before) => Ok(()),
            _ => self.put_as_it_is(item),
        }
    }

    #[inline]
    fn put_as_it_is(&mut self, item: Result<Puzzle, Error>) -> Flow {
        self.given += 1;
        (self.each)(item).continue_value().ok_or(Stop::Enough)
    }
}

/// Any full grid completes a nearly empty board, so that proves nothing. No proper puzzle has under 17 clues.
fn solves(full: &Grid, puzzle: &Grid) -> bool {
    puzzle.is_part_of(full)
        && (17..81).contains(&puzzle.filled().len())
        && full.clashes().is_empty()
}
