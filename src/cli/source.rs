//! What each `INPUT` stands for: a file, standard input, or a puzzle given as the argument itself.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::live::Live;
use super::progress::Progress;
use super::{Failure, Unreadable};
use crate::format::{self, Clues, ErrorKind, Puzzle};
#[cfg(feature = "export")]
use crate::search::Trace;
use crate::store::{self, Input};

/// A command's inputs. Each is opened when its turn comes.
pub struct Source {
    paths: Vec<PathBuf>,
    /// The only input, which is opened at once.
    only: Option<Opened>,
    fails_at_unreadable_input: bool,
    pub progress: Progress,
}

struct Opened {
    /// How errors refer to it.
    name: String,
    reader: Box<dyn Read + Send>,
}

pub enum Event<'a> {
    /// The next puzzle, or `None` for a damaged one, and roughly how many bytes are done.
    Puzzle(Option<&'a Puzzle<Clues>>, u64),
    /// No more input has come for now, so the answers so far should not wait for it.
    Idle,
}

impl Source {
    pub fn open(inputs: &[PathBuf]) -> Result<Self, Failure> {
        let paths = or_standard_input(inputs).ok_or(Failure::NoPuzzleGiven)?;
        let size = |path: &PathBuf| path.metadata().ok().filter(|about| about.is_file());
        let size = paths.iter().map(|path| Some(size(path)?.len())).sum();
        let source = Self {
            only: if let [path] = &paths[..] {
                Some(Opened::new(path)?)
            } else {
                None
            },
            fails_at_unreadable_input: false,
            progress: Progress::new(size),
            paths,
        };
        refuse_output_to_input(&source.paths)?;
        Ok(source)
    }

    /// Makes an input that cannot be read end the reading, even if it is one of several.
    pub fn failing_at_unreadable_input(self) -> Self {
        Self {
            fails_at_unreadable_input: true,
            ..self
        }
    }

    /// Whether every input is an ordinary file, and so has an end.
    pub fn has_only_files(&self) -> bool {
        self.paths.iter().all(|path| path.is_file())
    }

    /// Whether a path is a file that is to be read, by any name or through standard input.
    pub fn has_file(&self, path: &Path) -> bool {
        path.is_file() && is_among(&self.paths, Handle::from_path(path))
    }

    /// The trace, if that is what the only input holds. If not, what was read is put back.
    #[cfg(feature = "export")]
    pub fn trace(&mut self) -> Result<Option<Trace>, Failure> {
        let Some(Opened { name, reader }) = self.only.take() else {
            return Ok(None);
        };
        let peeked = format::peek(reader);
        let (head, whole) =
            peeked.map_err(|error| store::Error::io("read", Path::new(&name), &error))?;
        if Trace::is_trace(&head) {
            let trace =
                store::read_trace(whole).map_err(|error| Failure::Input(name, error.into()));
            return trace.map(Some);
        }
        let reader = Box::new(whole);
        self.only = Some(Opened { name, reader });
        Ok(None)
    }

    /// Calls `each` with every puzzle. A damaged one is reported here. So is an input among several
    /// that cannot be read, which then counts as one damaged puzzle.
    pub fn read(self, mut each: impl FnMut(Event) -> Result<(), Failure>) -> Result<(), Failure> {
        let bytes_read = Cell::new(0);
        if let Some(only) = self.only {
            return only.read(&self.progress, &bytes_read, &mut each)?;
        }
        for path in &self.paths {
            let mut has_sound_puzzle = false;
            let mut noting = |event: Event| {
                has_sound_puzzle |= matches!(event, Event::Puzzle(Some(_), _));
                each(event)
            };
            let outcome = match Opened::new(path) {
                Ok(input) => input.read(&self.progress, &bytes_read, &mut noting)?,
                Err(failure) => Err(failure),
            };
            if self.fails_at_unreadable_input && outcome.is_ok() && !has_sound_puzzle {
                return Err(store::Error::new("read", path, "it has no sound puzzle").into());
            }
            if let Err(failure) = outcome {
                if self.fails_at_unreadable_input {
                    return Err(failure);
                }
                self.progress.warn(failure);
                each(Event::Puzzle(None, bytes_read.get()))?;
            }
        }
        Ok(())
    }
}

/// The inputs or, with none, a pipe. A terminal does not stand in for them.
pub fn or_standard_input(inputs: &[PathBuf]) -> Option<Vec<PathBuf>> {
    if inputs.is_empty() {
        (!io::stdin().is_terminal()).then(|| vec!["-".into()])
    } else {
        Some(inputs.to_vec())
    }
}

/// Output that is appended to an input would spoil it, and might never end.
pub fn refuse_output_to_input(inputs: &[PathBuf]) -> Result<(), Failure> {
    if is_among(inputs, Handle::stdout()) {
        return Err(Failure::OutputIsInput);
    }
    Ok(())
}

fn is_among(inputs: &[PathBuf], file: io::Result<Handle>) -> bool {
    let Some(file) = file.ok().filter(is_regular) else {
        return false;
    };
    let handle = |path: &PathBuf| {
        if path == "-" {
            Handle::stdin().ok()
        } else {
            path.is_file().then(|| Handle::from_path(path).ok())?
        }
    };
    inputs.iter().filter_map(handle).any(|input| input == file)
}

fn is_regular(handle: &Handle) -> bool {
    handle
        .as_file()
        .metadata()
        .is_ok_and(|about| about.is_file())
}

impl Opened {
    fn new(path: &Path) -> Result<Self, Failure> {
        let (name, reader, is_all_there): (_, Box<dyn Read + Send>, _) = match as_puzzle(path) {
            Some(text) => ("the puzzle given".into(), Box::new(Cursor::new(text)), true),
            None if path == "-" => {
                let is_file = Handle::stdin().is_ok_and(|input| is_regular(&input));
                ("standard input".into(), Box::new(io::stdin()), is_file)
            }
            None => {
                let (file, size) = store::open(path)?;
                (path.display().to_string(), Box::new(file), size.is_some())
            }
        };
        if is_all_there {
            return Ok(Self { name, reader });
        }
        let live = Live::new(reader).map_err(|error| store::Error::io("read", path, &error))?;
        let reader = Box::new(live);
        Ok(Self { name, reader })
    }

    /// The outer error is from `each`, and the inner one is the input's own.
    fn read(
        self,
        progress: &Progress,
        bytes_read: &Cell<u64>,
        each: &mut dyn FnMut(Event) -> Result<(), Failure>,
    ) -> Result<Result<(), Failure>, Failure> {
        let Self { name, reader } = self;
        let (each, stopped_by) = (RefCell::new(each), Cell::new(None));
        let give = |event: Event| match each.borrow_mut()(event) {
            Ok(()) => ControlFlow::Continue(()),
            Err(failure) => {
                stopped_by.set(Some(failure));
                ControlFlow::Break(())
            }
        };
        let idle = || give(Event::Idle);
        let outcome = Input::open(Noticed {
            reader,
            bytes_read,
            idle,
        })
        .map_err(Unreadable::from)
        .and_then(|input| match input {
            Input::Trace(_) => Err(Unreadable::UnwantedTrace),
            Input::Puzzles(reader) => {
                let take = |item: Result<Puzzle<Clues>, format::Error>| {
                    match item.as_ref().map(Puzzle::notice) {
                        Err(error) => progress.warn(format_args!("{name}: {error}")),
                        Ok(Some(notice)) => progress.warn(format_args!("{name}: {notice}")),
                        Ok(None) => {}
                    }
                    let puzzle = item.as_ref().ok();
                    let line = puzzle.map_or(0, |puzzle| puzzle.line);
                    give(Event::Puzzle(
                        puzzle,
                        estimate_position(line, bytes_read.get()),
                    ))
                };
                Ok(format::read_any(reader, take)?)
            }
            #[cfg(feature = "scan")]
            Input::Picture(picture) => {
                let mut puzzles = puzzles_in(&picture)?;
                if let [Err(_)] = puzzles[..] {
                    return puzzles.remove(0).map(drop);
                }
                let _ = (1..).zip(puzzles).try_for_each(|(number, puzzle)| {
                    if let Err(cause) = &puzzle {
                        progress.warn(format_args!("{name}, grid {number}: {cause}"));
                    }
                    give(Event::Puzzle(puzzle.as_ref().ok(), bytes_read.get()))
                });
                Ok(())
            }
        });
        let outcome = outcome.map_err(|cause| Failure::Input(name, cause));
        stopped_by.take().map_or(Ok(outcome), Err)
    }
}

/// A reader whose bytes are counted, and whose waits are told to `idle`.
struct Noticed<'a, F> {
    reader: Box<dyn Read + Send>,
    bytes_read: &'a Cell<u64>,
    idle: F,
}

impl<F: Fn() -> ControlFlow<()>> Read for Noticed<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.reader.read(buffer);
        match &read {
            Ok(count) => self.bytes_read.update(|so_far| so_far + *count as u64),
            Err(error)
                if error.kind() == io::ErrorKind::Interrupted && (self.idle)().is_break() =>
            {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            Err(_) => {}
        }
        read
    }
}

#[cfg(feature = "scan")]
fn puzzles_in(
    picture: &crate::scan::Picture,
) -> Result<Vec<Result<Puzzle<Clues>, Unreadable>>, Unreadable> {
    let readings = (1..).zip(picture.read_all(|| false)?);
    Ok(readings
        .map(|(number, reading)| puzzle_of(number, reading?))
        .collect())
}

/// Nobody sees the picture beside the answer, so only a reading that is sure will do.
#[cfg(feature = "scan")]
fn puzzle_of(number: u64, reading: crate::scan::Reading) -> Result<Puzzle<Clues>, Unreadable> {
    if reading.is_sure() {
        return Ok(Puzzle::new(
            number,
            "",
            store::sheet_of(&reading),
            Default::default(),
        ));
    }
    Err(match reading.doubtful() {
        cells if cells.is_empty() => Unreadable::UnsoundReading(Box::new(*reading.verdict())),
        cells => Unreadable::DoubtfulCells(cells),
    })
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

/// The argument as a puzzle's text, if it names no file and is a puzzle, or looks like a damaged one.
pub fn as_puzzle(input: &Path) -> Option<Vec<u8>> {
    if input == "-" || input.exists() {
        return None;
    }
    let text = input.to_str()?;
    let is_puzzle = || match format::parse_any(text) {
        Ok(_) => true,
        Err(error) => !matches!(error.kind(), ErrorKind::NoPuzzle | ErrorKind::Damaged),
    };
    (looks_like_code(text) || looks_like_cells(text) || is_puzzle()).then(|| text.into())
}

/// Whether it is a link or JSON, or has more in a row than a person would put in a file's name.
fn looks_like_code(text: &str) -> bool {
    const LONGEST_NAME: usize = 99;
    let is_long = !text.contains(['.', '\\']) && text.split('/').any(|it| it.len() > LONGEST_NAME);
    text.contains("://") || text.trim_start().starts_with("{\"") || text.contains('\n') || is_long
}

/// Tells cells from the name of a missing file, such as `2026-12-25-0001.txt`. A puzzle with too
/// few cells passes too, so that the error says what is wrong with it.
fn looks_like_cells(text: &str) -> bool {
    const MIN_LENGTH: usize = 16;
    /// Fewer than one character in this many may be a letter.
    const CHARACTERS_PER_LETTER: usize = 5;
    const MAX_EXTENSION_LENGTH: usize = 4;

    // An `x` often stands for an empty cell, and a large board has digits from `A` to `G`.
    let is_large = text.len() > 81;
    let is_cell = |symbol| matches!(symbol, 'x' | 'X') || (is_large && matches!(symbol, 'A'..='G'));
    let is_letter = |&symbol: &char| symbol.is_alphabetic() && !is_cell(symbol);
    let letters = text.chars().filter(is_letter).count();
    // Without a letter, an ending such as `.79` is only more cells.
    let ending = Path::new(text).extension();
    let has_extension =
        letters > 0 && ending.is_some_and(|ending| ending.len() <= MAX_EXTENSION_LENGTH);
    let is_path = text.contains(['/', '\\']) || has_extension;
    text.len() >= MIN_LENGTH && letters * CHARACTERS_PER_LETTER < text.len() && !is_path
}
