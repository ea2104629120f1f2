//! What `INPUT` stands for: a file, standard input, or a puzzle given as the argument itself.

use std::io::{self, Cursor, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Failure;
use super::progress::Progress;
use crate::format::{self, Puzzle};
use crate::search::Trace;
use crate::store::{self, Input, Origin, Watched};

/// The most that the window takes from standard input, which it must hold in memory.
const MAX_WINDOW_INPUT_MIB: u64 = 256;

/// An input that is open and has not been read yet.
pub struct Source {
    /// How errors refer to it.
    name: String,
    reader: Box<dyn Read + Send>,
    pub progress: Progress,
}

impl Source {
    pub fn open(input: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = input else {
            if io::stdin().is_terminal() {
                let advice = "no puzzle: give a file or 81 characters, or pipe one in";
                return Err(Failure::Other(advice.into()));
            }
            return Ok(Self::standard_input());
        };
        if let Some(text) = as_puzzle(path) {
            Ok(Self::new("the puzzle given", Cursor::new(text), None))
        } else if path == "-" {
            Ok(Self::standard_input())
        } else {
            let (file, size) = store::open(path)?;
            Ok(Self::new(path.display(), file, size))
        }
    }

    fn standard_input() -> Self {
        Self::new("standard input", io::stdin(), None)
    }

    fn new(name: impl ToString, reader: impl Read + Send + 'static, size: Option<u64>) -> Self {
        Self {
            name: name.to_string(),
            reader: Box::new(reader),
            progress: Progress::new(size),
        }
    }

    /// Whether it holds a trace and not puzzles. What is read to find out is put back.
    #[cfg(feature = "export")]
    pub fn is_trace(&mut self) -> Result<bool, Failure> {
        /// Enough for comments before the first line.
        const HEAD_BYTES: u64 = 1 << 16;
        let mut head = Vec::new();
        let read = self.reader.by_ref().take(HEAD_BYTES).read_to_end(&mut head);
        read.map_err(|error| store::Error::io("read", Path::new(&self.name), &error))?;
        let is_trace = Trace::is_trace(&head);
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        // At a terminal, the end of the input comes only once.
        let more = if head.len() as u64 == HEAD_BYTES {
            u64::MAX
        } else {
            0
        };
        self.reader = Box::new(Cursor::new(head).chain(rest.take(more)));
        Ok(is_trace)
    }

    #[cfg(feature = "export")]
    pub fn read_trace(self) -> Result<Trace, Failure> {
        Trace::read(self.reader).map_err(|error| Failure::Other(format!("{}: {error}", self.name)))
    }

    /// Calls `each` with every puzzle, and with roughly how many bytes have been got through. A
    /// damaged puzzle is reported here, and `each` gets `None` in its place.
    pub fn read(
        self,
        mut each: impl FnMut(Option<Puzzle>, u64) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let name = self.name;
        let bytes_read = std::cell::Cell::new(0_u64);
        let reader = Watched(self.reader, |count| {
            bytes_read.set(bytes_read.get() + count as u64);
            Ok(())
        });
        let refusal = |cause: String| Failure::Other(format!("{name}: {cause}"));
        let reader = match Input::open(reader).map_err(refusal)? {
            Input::Puzzles(reader) | Input::Trace(reader) => reader,
            #[cfg(feature = "scan")]
            Input::Picture(picture) => return each(Some(puzzle_in(&picture).map_err(refusal)?), 0),
        };
        let mut stopped_by = None;
        let read = format::read(reader, |item| {
            if let Err(error) = &item {
                self.progress.warn(format_args!("{name}: {error}"));
            }
            let line = item.as_ref().map_or(0, |puzzle| puzzle.line);
            let position = estimate_position(line, bytes_read.get());
            if let Err(failure) = each(item.ok(), position) {
                stopped_by = Some(failure);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if let Some(failure) = stopped_by {
            return Err(failure);
        }
        read.map_err(|error| refusal(error.to_string()))
    }
}

/// Nobody sees the picture beside the answer, so only a reading that is sure will do.
#[cfg(feature = "scan")]
fn puzzle_in(picture: &crate::scan::Picture) -> Result<Puzzle, String> {
    let reading = picture.read(|| false).map_err(|error| error.to_string())?;
    if reading.is_sure() {
        return Ok(Puzzle::new(
            1,
            "",
            store::sheet_of(&reading),
            Default::default(),
        ));
    }
    let doubt = match reading.doubtful() {
        cells if cells.is_empty() => format!("as read, the picture has {}", reading.verdict()),
        cells => format!(
            "the picture is doubtful at {}",
            crate::text::and(cells.iter().map(|cell| cell.name()))
        ),
    };
    Err(format!(
        "{doubt}; `ninefold scan` prints the reading, and the window lets you mend it"
    ))
}

/// Roughly how many bytes come up to this line. Reading runs up to a buffer ahead of the puzzles,
/// and within that buffer every line is taken to be one puzzle long.
#[inline]
fn estimate_position(line: u64, bytes_read: u64) -> u64 {
    const LINE_BYTES: u64 = 81 + 1;
    const BUFFER_BYTES: u64 = 1 << 16;

    let earliest = bytes_read.saturating_sub(BUFFER_BYTES);
    line.saturating_mul(LINE_BYTES).clamp(earliest, bytes_read)
}

/// The argument as a puzzle's text, if it names no file and looks like a link, cells or a list.
fn as_puzzle(input: &Path) -> Option<Vec<u8>> {
    if input.exists() {
        return None;
    }
    let text = input.to_str()?;
    let is_link = text.contains("://");
    if is_link || looks_like_cells(text) {
        Some(text.into())
    } else {
        None
    }
}

/// Tells cells from the name of a missing file, such as `2026-12-25-0001.txt`. A puzzle with too
/// few cells passes too, so that the error says what is wrong with it.
fn looks_like_cells(text: &str) -> bool {
    const MIN_LENGTH: usize = 16;
    /// Fewer than one character in this many may be a letter.
    const CHARACTERS_PER_LETTER: usize = 5;
    const MAX_EXTENSION_LENGTH: usize = 4;

    // An `x` often stands for an empty cell, so it does not count as a letter.
    let is_letter = |symbol: &char| symbol.is_alphabetic() && !matches!(symbol, 'x' | 'X');
    let letters = text.chars().filter(is_letter).count();
    // Without a letter, an ending such as `.79` is only more cells.
    let ending = Path::new(text).extension();
    let has_extension =
        letters > 0 && ending.is_some_and(|ending| ending.len() <= MAX_EXTENSION_LENGTH);
    let is_path = text.contains(['/', '\\']) || has_extension;
    text.len() >= MIN_LENGTH && letters * CHARACTERS_PER_LETTER < text.len() && !is_path
}

/// Whether `output` is the file that is being read, by any name or through standard input.
pub fn is_the_input(output: &Path, input: Option<&Path>) -> bool {
    use same_file::Handle;
    if !output.is_file() {
        return false;
    }
    let input = match input {
        Some(path) if path != "-" => Handle::from_path(path),
        _ => Handle::stdin(),
    };
    matches!((input, Handle::from_path(output)), (Ok(input), Ok(output)) if input == output)
}

/// What the window is to open for this argument.
pub fn origin(input: PathBuf) -> Result<Origin, Failure> {
    if input == Path::new("-") {
        standard_input()
    } else if let Some(text) = as_puzzle(&input) {
        Ok(Origin::Text(text))
    } else {
        Ok(Origin::File(input))
    }
}

fn standard_input() -> Result<Origin, Failure> {
    let max_bytes = MAX_WINDOW_INPUT_MIB << 20;
    let read_on = |text: &mut Vec<u8>, up_to: u64| {
        let mut rest = io::stdin().take(up_to - text.len() as u64);
        rest.read_to_end(text)
            .map_err(|error| store::Error::io("read", Path::new("standard input"), &error))
    };
    let mut text = Vec::new();
    read_on(&mut text, store::HEAD_BYTES)?;
    // A solver may run for long, so the window opens at once and shows its progress.
    if Trace::is_trace(&text) {
        return Ok(Origin::Pipe(text));
    }
    // At a terminal, the end of the input comes only once.
    if text.len() as u64 == store::HEAD_BYTES {
        read_on(&mut text, max_bytes + 1)?;
    }
    if text.len() as u64 > max_bytes {
        return Err(Failure::Other(format!(
            "the window takes at most {MAX_WINDOW_INPUT_MIB} MiB from standard input; open a file"
        )));
    }
    Ok(Origin::Text(text))
}
