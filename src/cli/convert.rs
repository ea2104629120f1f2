//! `convert`: the same puzzles in another format.

use std::io::Write;
use std::path::Path;

use super::arguments::Convert;
use super::marked_csv::MarkedCsv;
use super::source::{Event, Source};
use super::{Failure, Status, target, warn};
use crate::format::{Clues, Format, Puzzle, SavedGame};
use crate::store;

/// The most CSV that is held back from a stream, whose input may never end.
const MOST_HELD_FROM_A_STREAM: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Destination {
    /// Someone may be waiting for each puzzle.
    Stream,
    /// It is of no use until it is whole.
    File,
}

pub fn run(arguments: &Convert, out: &mut impl Write) -> Result<Status, Failure> {
    let source = Source::open(&arguments.inputs)?;
    let Some(path) = arguments.output.as_deref().filter(|&path| path != "-") else {
        return Ok(convert(source, arguments.to, Destination::Stream, out)?.status());
    };
    // The input may hold solutions, ratings or notes that no conversion keeps.
    if source.has_file(path) {
        return Err(cannot_write(path, "it is the input; choose another name"));
    }
    // A part of the puzzles must not replace a file that may have had them all.
    let source = source.failing_at_unreadable_input();
    let written = target::write(path, |mut file| {
        match convert(source, arguments.to, Destination::File, &mut file)? {
            Converter { sound: 0, .. } => {
                Err(cannot_write(path, "there is no sound puzzle to put in it"))
            }
            converter => Ok(converter.status()),
        }
    });
    written.map_err(|failure| match failure {
        Failure::Output(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            store::Error::io("write", path, &error).into()
        }
        failure => failure,
    })
}

fn cannot_write(path: &Path, cause: &str) -> Failure {
    store::Error::new("write", path, cause).into()
}

fn convert(
    source: Source,
    format: Format,
    destination: Destination,
    out: &mut impl Write,
) -> Result<Converter, Failure> {
    if format != Format::Csv {
        return write_puzzles(source, format, destination, out);
    }
    let most_held = if destination == Destination::File || source.has_only_files() {
        u64::MAX
    } else {
        MOST_HELD_FROM_A_STREAM
    };
    let mut out = MarkedCsv::new(out, most_held);
    let converter = write_puzzles(source, format, destination, &mut out);
    out.flush()?;
    converter
}

fn write_puzzles(
    source: Source,
    format: Format,
    destination: Destination,
    out: &mut impl Write,
) -> Result<Converter, Failure> {
    let mut converter = Converter::new(format);
    // Where a file of one puzzle is laid out differently from a file of several, the first is held
    // back until it is known whether another follows.
    let mut held_back = None;
    let progress = source.progress.clone();
    let read = source.read(|event| {
        let (item, position) = match event {
            Event::Puzzle(item, position) => (item, position),
            Event::Idle if destination == Destination::File || converter.is_at_start() => {
                return Ok(());
            }
            Event::Idle => return Ok(out.flush()?),
        };
        let item = item.cloned();
        let differs_alone =
            item.is_none() || matches!(format, Format::Json | Format::Csv | Format::Cnf);
        if differs_alone && converter.is_at_start() && held_back.is_none() {
            held_back = Some(item);
            return Ok(());
        }
        for item in held_back.take().into_iter().chain([item]) {
            let text = converter.text_among_others(item)?;
            match destination {
                Destination::Stream => progress.write(out, text.as_bytes(), position)?,
                Destination::File => {
                    progress.move_to(position);
                    out.write_all(text.as_bytes())?;
                }
            }
        }
        Ok(())
    });
    drop(progress);

    // What came before a failure in the input is still written.
    if let Some(only) = held_back {
        out.write_all(converter.text_alone(only)?.as_bytes())?;
    }
    read?;
    if let Some(dropped) = converter.dropped {
        let keepers = if converter.needs_json {
            "json keeps"
        } else {
            "json and sdk keep"
        };
        warn(format_args!(
            "the {} format leaves out the player's {dropped}; {keepers} them",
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
    /// Whether only JSON holds all of that game.
    needs_json: bool,
}

impl Converter {
    fn new(format: Format) -> Self {
        Self {
            format,
            sound: 0,
            damaged: 0,
            dropped: None,
            needs_json: false,
        }
    }

    fn is_at_start(&self) -> bool {
        self.sound + self.damaged == 0
    }

    /// The whole output, for an input of one item.
    fn text_alone(&mut self, item: Option<Puzzle<Clues>>) -> Result<String, Failure> {
        match self.count(item) {
            Some(saved) => self
                .format
                .write_alone(saved)
                .map_err(Failure::Unconvertible),
            None => Ok(String::new()),
        }
    }

    /// One item's part of the output, for an input of several.
    fn text_among_others(&mut self, item: Option<Puzzle<Clues>>) -> Result<String, Failure> {
        let lead = if self.is_at_start() {
            self.format.heading()
        } else {
            self.format.separator()
        };
        let text = match self.count(item) {
            Some(saved) => self
                .format
                .write_among_others(saved)
                .map_err(Failure::Unconvertible)?,
            None => self.format.placeholder(),
        };
        Ok(lead.to_owned() + &text)
    }

    /// Counts an item, and returns its game if it is sound.
    fn count(&mut self, item: Option<Puzzle<Clues>>) -> Option<SavedGame> {
        let Some(puzzle) = item else {
            self.damaged += 1;
            return None;
        };
        self.sound += 1;
        let saved = puzzle.into_saved_game();
        if self.dropped.is_none() {
            self.dropped = self.format.drops(&saved.game);
            let sheet = saved.game.sheet();
            self.needs_json = self.dropped.is_some()
                && (sheet.has_marks() || Format::Sdk.holds(&sheet.clues()).is_err());
        }
        Some(saved)
    }

    fn status(&self) -> Status {
        if self.damaged > 0 {
            Status::BadInput
        } else {
            Status::Success
        }
    }
}
