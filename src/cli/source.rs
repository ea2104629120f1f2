//! What `INPUT` stands for, and the progress through it.

use std::io::{self, Cursor, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Failure, warn};
use crate::format::{self, Puzzle};
use crate::store::{self, Origin, Watched};

pub struct Source {
    /// How errors refer to it.
    pub name: String,
    reader: Box<dyn Read>,
    pub progress: Progress,
}

impl Source {
    pub fn open(input: Option<&Path>) -> Result<Self, Failure> {
        let (name, reader, size): (String, Box<dyn Read>, _) = match input {
            None if io::stdin().is_terminal() => {
                return Err(Failure::Other("no puzzle: give a file or 81 characters, or pipe one in".into()));
            }
            Some(path) if let Some(text) = as_puzzle(path) => {
                ("the puzzle given".into(), Box::new(Cursor::new(text)), None)
            }
            Some(path) if path != "-" => {
                let (file, size) = store::open(path)?;
                (path.display().to_string(), Box::new(file), size)
            }
            _ => ("standard input".into(), Box::new(io::stdin()), None),
        };
        Ok(Self { name, reader, progress: Progress::new(size) })
    }

    /// Gives `each` every puzzle, or `None` in place of a damaged one, which is reported here.
    /// It is also told how many bytes have been read.
    pub fn read(
        self,
        mut each: impl FnMut(Option<Puzzle>, u64) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Self { name, reader, progress } = self;
        let bytes = std::cell::Cell::new(0);
        let reader = Watched(reader, |count| {
            bytes.set(bytes.get() + count as u64);
            Ok(())
        });
        let mut outcome = Ok(());
        let read = format::read(reader, |item| {
            outcome =
                each(item.map_err(|error| progress.warn(format_args!("{name}: {error}"))).ok(), bytes.get());
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        outcome.and(read.map_err(|error| Failure::Other(format!("{name}: {error}"))))
    }
}

/// The argument as a puzzle, if it names no file and looks more like one: cells, a list or a link.
fn as_puzzle(input: &Path) -> Option<Vec<u8>> {
    let text = input.to_str().filter(|_| !input.exists())?;
    let letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    (text.contains("://") || (text.len() >= 16 && letters * 5 < text.len() && !text.starts_with('/')))
        .then(|| text.into())
}

pub fn launch(input: Option<PathBuf>) -> Result<Option<Origin>, Failure> {
    match input {
        None => Ok(None),
        Some(path) if path == Path::new("-") => {
            const MOST: u64 = 256 << 20;
            let mut text = Vec::new();
            let read = io::stdin().take(MOST + 1).read_to_end(&mut text);
            match read.map_err(|error| store::Error::io("read", Path::new("standard input"), &error))? as u64
            {
                ..=MOST => Ok(Some(Origin::Text(text))),
                _ => Err(Failure::Other(
                    "the window takes at most 256 MiB from standard input; open a file".into(),
                )),
            }
        }
        Some(path) => Ok(Some(as_puzzle(&path).map_or(Origin::File(path), Origin::Text))),
    }
}

/// A bar that appears on a terminal once the work has proved long, and goes when it is dropped.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    began: Instant,
}

impl Progress {
    pub fn new(length: Option<u64>) -> Self {
        let template = if length.is_some() {
            "{wide_bar} {percent}%, {eta} left"
        } else {
            "{spinner} working, {elapsed}"
        };
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        Self { bar: bar.with_finish(indicatif::ProgressFinish::AndClear), began: Instant::now() }
    }

    pub fn reach(&self, position: u64) {
        // Results that scroll past on the same terminal are progress enough, and would tear the bar.
        if self.bar.is_hidden()
            && self.began.elapsed() > Duration::from_millis(300)
            && !io::stdout().is_terminal()
        {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(position);
    }

    pub fn warn(&self, message: impl std::fmt::Display) {
        self.bar.suspend(|| warn(message));
    }
}
