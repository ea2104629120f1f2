//! What `INPUT` stands for.

use std::io::{self, Cursor, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::Failure;
use super::progress::Progress;
use crate::format::{self, Puzzle};
use crate::store::{self, Origin, Watched};

pub struct Source {
    /// How errors refer to it.
    pub name: String,
    reader: Box<dyn Read + Send>,
    pub progress: Progress,
}

impl Source {
    pub fn open(input: Option<&Path>) -> Result<Self, Failure> {
        let (name, reader, size): (String, Box<dyn Read + Send>, _) = match input {
            None if io::stdin().is_terminal() => {
                return Err(Failure::Other(
                    "no puzzle: give a file or 81 characters, or pipe one in".into(),
                ));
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
        Ok(Self {
            name,
            reader,
            progress: Progress::new(size),
        })
    }

    /// Gives `each` every puzzle, or `None` in place of a damaged one, which is reported here.
    /// It is also told about how many bytes have been got through.
    pub fn read(
        self,
        mut each: impl FnMut(Option<Puzzle>, u64) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Self {
            name,
            reader,
            progress,
        } = self;
        let bytes = std::cell::Cell::new(0_u64);
        let reader = Watched(reader, |count| {
            bytes.set(bytes.get() + count as u64);
            Ok(())
        });
        let mut outcome = Ok(());
        let read = format::read(reader, |item| {
            // Reading runs a buffer ahead, and within that a line is taken to be a puzzle long.
            let by_lines = item
                .as_ref()
                .map_or(0, |puzzle| puzzle.line.saturating_mul(82));
            let position = by_lines.clamp(bytes.get().saturating_sub(1 << 16), bytes.get());
            outcome = each(
                item.map_err(|error| progress.warn(format_args!("{name}: {error}")))
                    .ok(),
                position,
            );
            if outcome.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        outcome.and(read.map_err(|error| Failure::Other(format!("{name}: {error}"))))
    }
}

/// The argument as a puzzle, if it names no file and looks more like one: cells, a list or a link.
fn as_puzzle(input: &Path) -> Option<Vec<u8>> {
    let text = input.to_str().filter(|_| !input.exists())?;
    let letters = text
        .chars()
        .filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
        .count();
    let like_a_path = text.contains(['/', '\\'])
        || input
            .extension()
            .is_some_and(|end| end.len() <= 4 && letters > 0);
    (text.contains("://") || (text.len() >= 16 && letters * 5 < text.len() && !like_a_path))
        .then(|| text.into())
}

pub fn launch(input: Option<PathBuf>) -> Result<Option<Origin>, Failure> {
    match input {
        None => Ok(None),
        Some(path) if path == Path::new("-") => {
            const MOST: u64 = 256 << 20;
            let mut text = Vec::new();
            let read = io::stdin().take(MOST + 1).read_to_end(&mut text);
            match read
                .map_err(|error| store::Error::io("read", Path::new("standard input"), &error))?
                as u64
            {
                ..=MOST => Ok(Some(Origin::Text(text))),
                _ => Err(Failure::Other(
                    "the window takes at most 256 MiB from standard input; open a file".into(),
                )),
            }
        }
        Some(path) => Ok(Some(
            as_puzzle(&path).map_or(Origin::File(path), Origin::Text),
        )),
    }
}
