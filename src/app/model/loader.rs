//! Getting puzzles, off the window's thread: from files, from the clipboard and from the generator.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Review;
use super::collection::{Collection, Item};
use super::sources::OpenTrace;
use crate::board::Grid;
use crate::export::Pixels;
use crate::format;
use crate::game::Game;
use crate::generate::{Generator, Request, Symmetry, Unmade};
use crate::logic::Level;
use crate::scan::Picture;
use crate::search::Trace;
use crate::store::library::{Unpacked, fingerprint};
use crate::store::{self, Input, Origin, OwnFile};
use crate::text::{capitalised, counted};
use crate::worker::{Cancel, Task, Wake};

const MOST_PUZZLES: usize = 5_000_000;
/// Most loads are over before their progress could be read, so it is not shown at first.
const QUIET_START: Duration = Duration::from_millis(150);
/// About as many as a newspaper gives. A minimal puzzle is slow to start, even an easy one.
const CLUES_OF_AN_EASY_GAME: usize = 38;
const PASTED: &str = "Pasted puzzle";

pub enum Loaded {
    /// With what was changed in reading it, as a clause.
    Game(Box<Unpacked>, Option<&'static str>),
    Trace(OpenTrace),
    Collection(Collection),
    Generated(Box<Game>),
    Picture(Box<Review>),
}

/// A load that is under way. Dropping it cancels it.
pub struct Load {
    task: Option<Task<Result<Loaded, String>>>,
    /// The file that is being read.
    path: Option<PathBuf>,
    label: String,
    bytes: Arc<Bytes>,
    began: Duration,
}

#[derive(Default)]
struct Bytes {
    read: AtomicU64,
    /// Zero if it is not known.
    total: AtomicU64,
}

impl Load {
    fn start(
        label: String,
        now: Duration,
        wake: &Wake,
        work: impl FnOnce(&Cancel, &Bytes) -> Result<Loaded, String> + Send + 'static,
    ) -> Self {
        let bytes = Arc::<Bytes>::default();
        let counters = bytes.clone();
        let task = Task::spawn(wake, move |cancel| work(cancel, &counters));
        Self {
            task: Some(task),
            path: None,
            label,
            bytes,
            began: now,
        }
    }

    pub fn read(origin: Origin, data_folder: PathBuf, now: Duration, wake: &Wake) -> Self {
        match origin {
            Origin::File(path) => {
                let label = format!("Opening {}", path.file_name().unwrap_or_default().display());
                let absolute = std::path::absolute(&path).ok();
                let work =
                    move |cancel: &_, bytes: &_| read_file(&path, &data_folder, cancel, bytes);
                Self {
                    path: absolute,
                    ..Self::start(label, now, wake, work)
                }
            }
            Origin::Pipe(head) => Self::start(
                "Reading your solver's steps".into(),
                now,
                wake,
                move |cancel, bytes| {
                    let input = counted_input(head.as_slice().chain(io::stdin()), cancel, bytes);
                    read_trace(input, "standard input")
                        .map_err(|cause| format!("The trace cannot be read: {cause}."))
                },
            ),
            Origin::Text(text) => Self::start(
                "Reading the text".into(),
                now,
                wake,
                move |cancel, bytes| read_text(&text, &data_folder, cancel, bytes),
            ),
        }
    }

    pub fn generate(level: Level, symmetry: Symmetry, now: Duration, wake: &Wake) -> Self {
        let generator = Generator::new(rand::random()).symmetry(symmetry);
        Self::start(
            format!("Making a new {level} puzzle"),
            now,
            wake,
            move |cancel, _| {
                let clues = new_puzzle(generator, level, 0, || !cancel.is_set())
                    .map_err(|cause| format!("{cause}."))?;
                let title = capitalised(format_args!("{level} puzzle"));
                Ok(Loaded::Generated(Game::new(&title, &clues).into()))
            },
        )
    }

    pub fn pasted_picture(pixels: Arc<Pixels>, now: Duration, wake: &Wake) -> Self {
        Self::start("Reading the picture".into(), now, wake, move |cancel, _| {
            let picture = Picture::from_rgba(pixels.width, pixels.height, &pixels.rgba);
            let picture = picture.map_err(|cause| format!("{cause}. Nothing has changed."))?;
            Ok(read_picture(PASTED, picture, cancel))
        })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// "Opening big.txt… 40%".
    pub fn progress(&self, now: Duration) -> Option<String> {
        if now < self.began + QUIET_START {
            return None;
        }
        let Bytes { read, total } = &*self.bytes;
        // A picture's bytes are all in long before it has been read.
        if read.load(Relaxed) == 0 || read.load(Relaxed) == total.load(Relaxed) {
            return Some(format!("{}…", self.label));
        }
        Some(
            match (read.load(Relaxed) * 100).checked_div(total.load(Relaxed)) {
                Some(percent) => format!("{}… {percent}%", self.label),
                None if read.load(Relaxed) >> 20 == 0 => format!("{}…", self.label),
                None => format!("{}… {} MB", self.label, read.load(Relaxed) >> 20),
            },
        )
    }

    /// What was loaded, or a sentence that says why not, once there is either.
    pub fn poll(&mut self) -> Option<Result<Loaded, String>> {
        Some(Task::take(&mut self.task)?.unwrap_or_else(|died| Err(died.to_string())))
    }
}

/// A puzzle to play or to print.
pub fn new_puzzle(
    generator: Generator,
    level: Level,
    number: u64,
    go_on: impl FnMut() -> bool,
) -> Result<Grid, Unmade> {
    let fewest_clues = if level == Level::Easy {
        CLUES_OF_AN_EASY_GAME
    } else {
        0
    };
    Request::new(generator.level(level), None, fewest_clues)?.puzzle(number, go_on)
}

fn read_picture(title: &str, picture: Picture, cancel: &Cancel) -> Loaded {
    let reading = picture.read(|| cancel.is_set());
    Loaded::Picture(Review::new(title, picture, reading).into())
}

fn read_file(
    path: &Path,
    data_folder: &Path,
    cancel: &Cancel,
    bytes: &Bytes,
) -> Result<Loaded, String> {
    let (file, size) = store::open(path).map_err(|error| format!("{error}."))?;
    bytes.total.store(size.unwrap_or(0), Relaxed);
    let cannot_open = |cause: String| format!("{}.", store::Error::new("open", path, cause));
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let items = match Input::open(counted_input(file, cancel, bytes)).map_err(cannot_open)? {
        Input::Puzzles(input) => read_all(input).map_err(cannot_open)?,
        Input::Picture(picture) => return Ok(read_picture(&name, picture, cancel)),
        Input::Trace(input) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return read_trace(input, &name).map_err(cannot_open);
        }
    };
    let path = std::path::absolute(path).unwrap_or(path.into());
    let [Ok(puzzle)] = &items[..] else {
        // Only an ordinary file has a size, and can be read again.
        let path = size.map(|_| path);
        return Ok(Loaded::Collection(Collection::new(
            name.into(),
            path,
            items,
        )));
    };
    let mut unpacked = Unpacked::of_puzzle(puzzle.clone(), &name)
        .map_err(|error| cannot_open(format!("it is {error}")))?;
    let stored = &mut unpacked.stored;
    stored.record.on_disk = Some(fingerprint(&stored.game));
    // Save never writes back to a file that holds more than it would write.
    if puzzle.native && unpacked.buried.is_empty() {
        stored.record.file = OwnFile::opened(&path, data_folder);
    }
    Ok(Loaded::Game(unpacked.into(), puzzle.notice()))
}

fn read_trace(input: impl Read, name: &str) -> Result<Loaded, String> {
    let trace = Trace::read(input).map_err(|error| error.to_string())?;
    Ok(Loaded::Trace(OpenTrace {
        name: name.into(),
        departure: trace.first_departure(),
        trace: trace.into(),
        is_watched: true,
        is_racing: true,
    }))
}

fn read_text(
    text: &[u8],
    data_folder: &Path,
    cancel: &Cancel,
    bytes: &Bytes,
) -> Result<Loaded, String> {
    let refusal =
        |what: &'static str| move |cause| format!("That {what}: {cause}. Nothing has changed.");
    let items = match Input::open(counted_input(text, cancel, bytes))
        .map_err(refusal("cannot be opened"))?
    {
        Input::Puzzles(input) => read_all(input).map_err(refusal("text is not a puzzle"))?,
        Input::Picture(picture) => return Ok(read_picture(PASTED, picture, cancel)),
        Input::Trace(input) => {
            return read_trace(input, "the pasted trace").map_err(refusal("trace cannot be read"));
        }
    };
    let [Ok(puzzle)] = &items[..] else {
        let path = store::keep_pasted(data_folder, text);
        return Ok(Loaded::Collection(Collection::new(
            "Pasted puzzles".into(),
            path,
            items,
        )));
    };
    let unpacked = Unpacked::of_puzzle(puzzle.clone(), PASTED)
        .map_err(|error| format!("That is {error}. Nothing has changed."))?;
    Ok(Loaded::Game(unpacked.into(), puzzle.notice()))
}

/// An input with its progress counted, and an end to it once it is cancelled.
struct Counted<'a, R> {
    input: R,
    cancel: &'a Cancel,
    bytes: &'a Bytes,
}

fn counted_input<'a, R>(input: R, cancel: &'a Cancel, bytes: &'a Bytes) -> Counted<'a, R> {
    Counted {
        input,
        cancel,
        bytes,
    }
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.bytes.read.fetch_add(count as u64, Relaxed);
        if self.cancel.is_set() {
            return Err(io::Error::other("cancelled"));
        }
        Ok(count)
    }
}

/// Reads everything, before anything is replaced. At least one of the items is sound.
fn read_all(input: impl Read) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    let outcome = format::read(input, |item| {
        items.push(item);
        if items.len() > MOST_PUZZLES {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    outcome.map_err(|error| error.to_string())?;
    if let Some(Err(first)) = items.first()
        && items.iter().all(Result::is_err)
    {
        return Err(first.to_string());
    }
    if items.len() > MOST_PUZZLES {
        let most = counted(MOST_PUZZLES as u64, "puzzle");
        return Err(format!(
            "the window opens at most {most}; the command line has no limit"
        ));
    }
    Ok(items)
}
