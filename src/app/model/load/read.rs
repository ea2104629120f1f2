//! What a load does on its thread. It reads the whole input, before anything is replaced.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use percent_encoding::percent_decode_str;

use crate::app::model::collection::{Collection, Item};
use crate::app::model::{OpenTrace, ScanReview};
use crate::format::{self, ErrorKind, SaveError};
use crate::game::Game;
use crate::generate::{Daily, Unmade};
use crate::scan::{self, Picture};
use crate::search::{Trace, TraceError};
use crate::store::library::{Unpacked, fingerprint};
use crate::store::{self, Input, InputError, OwnFile};
use crate::text::counted;
use crate::worker::{Cancel, Died};

const MOST_PUZZLES: usize = 5_000_000;
pub const PASTED: &str = "Pasted puzzle";

pub enum Loaded {
    /// With what was changed in reading it, as a clause.
    Game(Box<Unpacked>, Option<&'static str>),
    Trace(OpenTrace),
    Collection(Collection),
    Generated(Box<Game>),
    Daily(Daily, Box<Game>),
    Picture(Box<ScanReview>),
}

/// Why a load gave nothing. It displays as a sentence for the user.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("{0}.")]
    File(#[from] store::Error),
    #[error("That {}: {}. Nothing has changed.", .0.what_is_wrong(), .0)]
    Pasted(#[from] ReadError),
    #[error("The trace cannot be read: {0}.")]
    Pipe(TraceError),
    #[error("The clipboard has no text, and no picture that can be read.")]
    EmptyClipboard,
    #[error("{0}.")]
    Generator(#[from] Unmade),
    #[error(transparent)]
    Died(#[from] Died),
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Puzzles(#[from] format::Error),
    #[error(transparent)]
    Trace(#[from] TraceError),
    #[error("it is {0}")]
    Save(#[from] SaveError),
    #[error("the window opens at most {}; the command line has no limit", counted(MOST_PUZZLES as u64, "puzzle"))]
    TooManyPuzzles,
}

impl ReadError {
    fn what_is_wrong(&self) -> &'static str {
        match self {
            Self::Puzzles(_) => "text is not a puzzle",
            Self::Trace(_) => "trace cannot be read",
            Self::Input(_) | Self::Save(_) | Self::TooManyPuzzles => "cannot be opened",
        }
    }

    /// Whether the text has nothing of a puzzle in it, not even a damaged one.
    fn is_other_text(&self) -> bool {
        let kinds = [ErrorKind::NoPuzzle, ErrorKind::Link, ErrorKind::NotText];
        matches!(self, Self::Puzzles(error) if kinds.contains(&error.kind()))
    }
}

#[derive(Default)]
pub struct BytesRead {
    read: AtomicU64,
    /// Zero if it is not known.
    total: AtomicU64,
}

impl BytesRead {
    /// " 40%", " 12 MB", or nothing.
    pub fn progress(&self) -> String {
        let (read, total) = (self.read.load(Relaxed), self.total.load(Relaxed));
        match (read * 100).checked_div(total) {
            // A picture's bytes are all in long before it has been read.
            Some(percent) if read > 0 && read != total => format!(" {percent}%"),
            None if read >> 20 > 0 => format!(" {} MB", read >> 20),
            _ => String::new(),
        }
    }
}

pub struct Reader<'a> {
    pub cancel: &'a Cancel,
    pub bytes: &'a BytesRead,
    pub data_folder: &'a Path,
    /// The file that was read, for the list of recent ones.
    pub opened: Option<PathBuf>,
}

/// An input, read whole.
enum Content {
    /// At least one of the items is sound.
    Puzzles(Vec<Item>),
    Picture(Picture),
    Trace(Arc<Trace>),
}

impl Reader<'_> {
    pub fn file(&mut self, path: &Path) -> Result<Loaded, LoadError> {
        let (file, size) = store::open(path)?;
        self.bytes.total.store(size.unwrap_or(0), Relaxed);
        let cannot_open = |cause: ReadError| store::Error::new("open", path, cause);
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let whole_path = std::path::absolute(path).unwrap_or(path.into());
        self.opened = Some(whole_path.clone());
        let items = match self.content(file).map_err(cannot_open)? {
            Content::Puzzles(items) => items,
            Content::Picture(picture) => return Ok(self.review(&name, picture)),
            Content::Trace(trace) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                return Ok(open_trace(trace, &name));
            }
        };
        let [Ok(puzzle)] = &items[..] else {
            // Only an ordinary file has a size, and can be read again.
            let path = size.map(|_| whole_path);
            return Ok(Loaded::Collection(Collection::new(
                name.into(),
                path,
                items,
            )));
        };
        let unpacked = Unpacked::of_puzzle(puzzle.clone(), &name);
        let mut unpacked = unpacked.map_err(|error| cannot_open(error.into()))?;
        let stored = &mut unpacked.stored;
        stored.record.on_disk = Some(fingerprint(&stored.game));
        // Save never writes back to a file that holds more than it would write.
        if puzzle.native && unpacked.other_games.is_empty() {
            stored.record.file = OwnFile::opened(&whole_path, self.data_folder);
        }
        Ok(Loaded::Game(unpacked.into(), puzzle.notice()))
    }

    /// `name` is for a puzzle without a title, or for the collection if there are several.
    pub fn text(&self, text: &[u8], name: &str) -> Result<Loaded, LoadError> {
        let items = match self.content(text)? {
            Content::Puzzles(items) => items,
            Content::Picture(picture) => return Ok(self.review(name, picture)),
            Content::Trace(trace) => return Ok(open_trace(trace, "the pasted trace")),
        };
        let [Ok(puzzle)] = &items[..] else {
            let name = if name == PASTED {
                "Pasted puzzles"
            } else {
                name
            };
            let path = store::keep_pasted(self.data_folder, text);
            return Ok(Loaded::Collection(Collection::new(
                name.into(),
                path,
                items,
            )));
        };
        let unpacked = Unpacked::of_puzzle(puzzle.clone(), name).map_err(ReadError::from)?;
        Ok(Loaded::Game(unpacked.into(), puzzle.notice()))
    }

    /// A file manager copies a file's address as text, and a browser copies a picture's address beside the picture.
    pub fn clipboard(
        &mut self,
        text: &str,
        picture: &dyn Fn() -> Option<Result<Picture, scan::Error>>,
    ) -> Result<Loaded, LoadError> {
        if let Some(path) = named_file(text) {
            return self.file(&path);
        }
        let error = match self.text(text.as_bytes(), PASTED) {
            Err(_) if text.is_empty() => LoadError::EmptyClipboard,
            Err(LoadError::Pasted(error)) if error.is_other_text() => error.into(),
            outcome => return outcome,
        };
        self.pasted_picture(picture().ok_or(error)?)
    }

    pub fn pasted_picture(
        &self,
        picture: Result<Picture, scan::Error>,
    ) -> Result<Loaded, LoadError> {
        let picture = picture.map_err(|error| ReadError::Input(error.into()))?;
        Ok(self.review(PASTED, picture))
    }

    pub fn piped_trace(&self, input: impl Read) -> Result<Loaded, LoadError> {
        let trace = store::read_trace(Counted(input, self)).map_err(LoadError::Pipe)?;
        Ok(open_trace(trace.into(), "standard input"))
    }

    fn content(&self, input: impl Read) -> Result<Content, ReadError> {
        Ok(match Input::open(Counted(input, self))? {
            Input::Puzzles(input) => Content::Puzzles(read_puzzles(input)?),
            Input::Picture(picture) => Content::Picture(picture),
            Input::Trace(input) => Content::Trace(store::read_trace(input)?.into()),
        })
    }

    fn review(&self, title: &str, picture: Picture) -> Loaded {
        Loaded::Picture(ScanReview::read(title, picture, self.cancel).into())
    }
}

/// The file whose `file:` address or whole path is all of the text.
fn named_file(text: &str) -> Option<PathBuf> {
    // Windows copies a path with quotes.
    let text = text.trim().trim_matches('"');
    match text
        .strip_prefix("file://")
        .filter(|_| !text.contains('\n'))
    {
        Some(address) => {
            let path = percent_decode_str(address).decode_utf8().ok()?;
            let before_drive = if cfg!(windows) { "/" } else { "" };
            Some(path.strip_prefix(before_drive)?.into())
        }
        None => Some(PathBuf::from(text)).filter(|path| path.is_absolute() && path.is_file()),
    }
}

fn open_trace(trace: Arc<Trace>, name: &str) -> Loaded {
    Loaded::Trace(OpenTrace {
        name: name.into(),
        trace,
        is_watched: true,
        is_racing: true,
    })
}

fn read_puzzles(input: impl Read) -> Result<Vec<Item>, ReadError> {
    let mut items = Vec::new();
    format::read_any(input, |item| {
        items.push(item);
        if items.len() > MOST_PUZZLES {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    match items.first() {
        Some(Err(first)) if items.iter().all(Result::is_err) => Err(first.clone().into()),
        _ if items.len() > MOST_PUZZLES => Err(ReadError::TooManyPuzzles),
        _ => Ok(items),
    }
}

/// An input whose bytes are counted, and which fails once the load is cancelled.
struct Counted<'a, R>(R, &'a Reader<'a>);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(input, reader) = self;
        let count = input.read(buffer)?;
        reader.bytes.read.fetch_add(count as u64, Relaxed);
        if reader.cancel.is_set() {
            return Err(io::Error::other("cancelled"));
        }
        Ok(count)
    }
}
