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

// `reader` drives the input through five stages:
//
//   decode   tells what the bytes are, and opens workbooks and pictures
//   syntax   finds rows of tokens in lines, fields, brackets, markup and links, with their labels
//   shape    makes grids of 81 tokens out of rows
//   role     says what each grid is, and joins the grids of one object or line into a game
//   record   joins grids that only follow each other, and gives out the puzzles
//
// Those stages know only classic grids. Beside them are exact readers, whose puzzles they carry along:
//
//   saves    the formats that programs save games in
//   link     the links of f-puzzles and SudokuPad
//   sized    the cells of other sizes, and maps of regions

mod cnf;
mod decode;
mod error;
mod found;
mod label;
mod limits;
mod link;
mod puzzle;
mod reader;
mod record;
mod role;
mod saves;
mod shape;
mod sized;
mod source;
mod syntax;
mod token;
mod write;

use std::io::Read;
use std::ops::ControlFlow;

pub use error::{Error, ErrorKind};
pub use puzzle::{Clues, Puzzle};
pub use write::{Format, line_of};

pub(crate) use error::SaveError;
pub(crate) use puzzle::{OtherKeys, SavedGame};
pub(crate) use saves::{Save, SavedVariant};
pub(crate) use source::{HEAD_BYTES, Rejoined, input_paused, peek};
pub(crate) use write::BYTE_ORDER_MARK;

/// Reads any supported format, and gives `each` the classic puzzles in order, until it breaks.
///
/// A damaged puzzle is given as an error in its place, and the rest go on. So is one of another size
/// or with further rules, which [`read_any`] takes. All but zip archives and workbooks are streamed in
/// constant memory.
///
/// # Errors
/// If the input cannot be read on, passes a limit, or holds nothing like a puzzle.
pub fn read(
    input: impl Read,
    mut each: impl FnMut(Result<Puzzle, Error>) -> ControlFlow<()>,
) -> Result<(), Error> {
    read_any(input, |item| each(item.and_then(Puzzle::into_classic)))
}

/// Like [`read`], for puzzles of any size and rules.
///
/// # Errors
/// As for [`read`].
pub fn read_any(
    mut input: impl Read,
    mut each: impl FnMut(Result<Puzzle<Clues>, Error>) -> ControlFlow<()>,
) -> Result<(), Error> {
    reader::read(&mut input, &mut each)
}

/// All the puzzles in some text, which must be classic. There is at least one.
///
/// # Errors
/// The first thing that is wrong with it. To keep the sound puzzles of a damaged file, use [`read`].
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Puzzle>, Error> {
    collect(text.as_ref(), Puzzle::into_classic)
}

/// Like [`parse`], for puzzles of any size and rules.
///
/// ```
/// let puzzle = ninefold::format::parse_any("1..4.4....1.3..2")?.remove(0);
/// assert_eq!(puzzle.clues.board().size().get(), 4);
/// # Ok::<(), ninefold::format::Error>(())
/// ```
///
/// # Errors
/// As for [`parse`].
pub fn parse_any(text: impl AsRef<[u8]>) -> Result<Vec<Puzzle<Clues>>, Error> {
    collect(text.as_ref(), Ok)
}

fn collect<T>(
    text: &[u8],
    convert: impl Fn(Puzzle<Clues>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let (mut puzzles, mut fault) = (Vec::new(), Ok(()));
    read_any(text, |item| {
        fault = item.and_then(&convert).map(|it| puzzles.push(it));
        match fault {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    })?;
    fault.map(|()| puzzles)
}
