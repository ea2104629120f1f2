//! `convert`: the same puzzles in another format.

use std::io::{BufWriter, Write};
use std::path::Path;

use super::arguments::Convert;
use super::source::{Source, is_the_input};
use super::{Failure, Status, warn};
use crate::format::{Format, Puzzle};
use crate::game::Game;
use crate::store::{self, Replacement};

pub fn run(arguments: &Convert, out: &mut impl Write) -> Result<Status, Failure> {
    let input = arguments.input.as_deref();
    let source = Source::open(input)?;
    match arguments.output.as_deref() {
        Some(path) if path != "-" => {
            // The input may hold solutions, ratings or notes that no conversion keeps.
            if is_the_input(path, input) {
                return Err(cannot_write(path, "it is the input; choose another name"));
            }
            convert_to_file(source, arguments.to, path)
        }
        _ => Ok(convert(source, arguments.to, out)?.status()),
    }
}

fn cannot_write(path: &Path, cause: &str) -> Failure {
    store::Error::new("write", path, cause).into()
}

/// Converts into a file, which is replaced only once the new one is complete.
fn convert_to_file(source: Source, format: Format, path: &Path) -> Result<Status, Failure> {
    let failed = |error| Failure::File(store::Error::io("write", path, &error));
    let replacement = Replacement::begin(path).map_err(failed)?;
    let mut file = BufWriter::new(replacement.file());
    let converter = match convert(source, format, &mut file) {
        Ok(converter) => converter,
        Err(Failure::Output(error)) => return Err(failed(error)),
        Err(failure) => return Err(failure),
    };
    file.flush().map_err(failed)?;
    drop(file);

    if converter.sound == 0 {
        return Err(cannot_write(path, "there is no sound puzzle to put in it"));
    }
    replacement.commit().map_err(failed)?;
    Ok(converter.status())
}

fn convert(source: Source, format: Format, out: &mut impl Write) -> Result<Converter, Failure> {
    let mut converter = Converter::new(format);
    // A file of one puzzle is laid out differently from a file of several, so each item is held
    // back until it is known whether another follows.
    let mut held_back = None;
    let progress = source.progress.clone();
    let read = source.read(|item, position| {
        if let Some(previous) = held_back.replace(item) {
            let text = converter.text_among_others(previous);
            progress.write(out, text.as_bytes(), position)?;
        }
        Ok(())
    });
    drop(progress);

    // What came before a failure in the input is still written.
    if let Some(last) = held_back {
        let text = if converter.is_at_start() {
            converter.text_alone(last)
        } else {
            converter.text_among_others(last)
        };
        out.write_all(text.as_bytes())?;
    }
    read?;
    if let Some(dropped) = converter.dropped {
        warn(format_args!(
            "the {} format leaves out the player's {dropped}; json and sdk keep them",
            format.name()
        ));
    }
    Ok(converter)
}

/// Turns the items of the input into text, and counts them. An item is `None` if it was damaged.
struct Converter {
    format: Format,
    sound: u64,
    damaged: u64,
    /// The first part of a player's work that the format left out.
    dropped: Option<&'static str>,
}

impl Converter {
    fn new(format: Format) -> Self {
        Self {
            format,
            sound: 0,
            damaged: 0,
            dropped: None,
        }
    }

    fn is_at_start(&self) -> bool {
        self.sound + self.damaged == 0
    }

    /// The whole output, for an input of one item.
    fn text_alone(&mut self, item: Option<Puzzle>) -> String {
        match self.count(item) {
            Some(game) => self.format.write(&game),
            None => String::new(),
        }
    }

    /// One item's part of the output, for an input of several.
    fn text_among_others(&mut self, item: Option<Puzzle>) -> String {
        let lead = if self.is_at_start() {
            self.format.heading()
        } else {
            self.format.separator()
        };
        let text = match self.count(item) {
            Some(game) => self.format.write_among_others(&game),
            None => self.format.placeholder(),
        };
        lead.to_owned() + &text
    }

    /// Counts an item, and returns its game if it is sound.
    fn count(&mut self, item: Option<Puzzle>) -> Option<Game> {
        let Some(puzzle) = item else {
            self.damaged += 1;
            return None;
        };
        self.sound += 1;
        let game = puzzle.into_game();
        if self.dropped.is_none() {
            self.dropped = self.format.drops(&game);
        }
        Some(game)
    }

    fn status(&self) -> Status {
        if self.damaged > 0 {
            Status::BadInput
        } else {
            Status::Success
        }
    }
}
