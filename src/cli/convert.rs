use std::io::{BufWriter, Write};

use same_file::Handle;

use super::arguments::Convert;
use super::source::Source;
use super::{Failure, Outcome, Status, warn};
use crate::format::{Format, Puzzle};
use crate::store::{self, Replacement};

pub fn run(arguments: &Convert, out: &mut impl Write) -> Outcome {
    let source = Source::open(arguments.input.as_deref())?;
    let Some(path) = arguments.output.as_deref().filter(|&path| path != "-") else {
        return convert(source, arguments.to, out).map(|tally| tally.status());
    };
    // The input may hold solutions, ratings or notes that no conversion keeps.
    let input = arguments
        .input
        .as_deref()
        .filter(|&input| input != "-")
        .map_or_else(Handle::stdin, Handle::from_path);
    if path.is_file()
        && input.is_ok_and(|input| Handle::from_path(path).is_ok_and(|output| output == input))
    {
        return Err(
            store::Error::new("write", path, "it is the input; choose another name").into(),
        );
    }
    let failed = |error| Failure::File(store::Error::io("write", path, &error));
    let replacement = Replacement::begin(path).map_err(failed)?;
    let mut file = BufWriter::new(replacement.file());
    let tally = match convert(source, arguments.to, &mut file) {
        Err(Failure::Output(error)) => Err(failed(error)),
        other => other,
    }?;
    file.flush().map_err(failed)?;
    drop(file);

    if tally.puzzles == 0 {
        return Err(
            store::Error::new("write", path, "there is no sound puzzle to put in it").into(),
        );
    }
    replacement.commit().map_err(failed)?;
    Ok(tally.status())
}

#[derive(Default)]
struct Tally {
    puzzles: u64,
    damaged: u64,
    dropped: Option<&'static str>,
}

impl Tally {
    fn status(&self) -> Status {
        if self.damaged > 0 {
            Status::BadInput
        } else {
            Status::Success
        }
    }

    /// A puzzle's text, or what marks the place of a damaged one.
    fn text(&mut self, puzzle: Option<Puzzle>, format: Format, alone: bool) -> String {
        let first = self.puzzles + self.damaged == 0;
        let Some(game) = puzzle.map(Puzzle::into_game) else {
            self.damaged += 1;
            return if alone {
                String::new()
            } else {
                format.placeholder(first)
            };
        };
        self.puzzles += 1;
        self.dropped = self.dropped.or(format.drops(&game));
        if alone {
            format.write(&game)
        } else {
            format.write_among_others(&game, first)
        }
    }
}

fn convert(source: Source, format: Format, out: &mut impl Write) -> Result<Tally, Failure> {
    // One puzzle is laid out otherwise than several, so each waits until the next is seen.
    let (mut tally, mut waiting, mut alone) = (Tally::default(), None, true);
    let progress = source.progress.clone();
    let read = source.read(|puzzle, position| {
        let Some(before) = waiting.replace(puzzle) else {
            return Ok(());
        };
        alone = false;
        Ok(progress.write(out, tally.text(before, format, alone).as_bytes(), position)?)
    });
    drop(progress);
    waiting.map_or(Ok(()), |last| {
        out.write_all(tally.text(last, format, alone).as_bytes())
    })?;
    read?;
    if let Some(dropped) = tally.dropped {
        warn(format_args!(
            "the {} format leaves out the player's {dropped}; json and sdk keep them",
            format.name()
        ));
    }
    Ok(tally)
}
