//! `trace`: a watchable algorithm's steps, as text that the window replays.

use std::io::{self, Write};

use super::arguments;
use super::source::{Event, Source};
use super::{Failure, Status, warn};
use crate::board::{Cell, Grid};
use crate::search::{Search, Step, Trace};
use crate::solver;
use crate::text::counted;

/// The most of a caption that fits in a line, after `1 2 3 # ` and before the line's end.
const MAX_CAPTION_BYTES: usize = Trace::MAX_LINE_BYTES - "1 2 3 # \n".len();

pub fn run(arguments: &arguments::Trace, out: &mut impl Write) -> Result<Status, Failure> {
    let Some(clues) = only_puzzle(Source::open(arguments.input.as_slice())?)? else {
        return Ok(Status::BadInput);
    };
    let mut search = arguments.search.start(arguments.algorithm, &clues);
    writeln!(out, "{} {clues}", Trace::SIGNATURE)?;
    while search.counters().steps < arguments.search.max_steps
        && let Some(step) = search.step()
    {
        write_step(step, &search, out)?;
    }
    if search.is_over() {
        Ok(Status::of(&solver::solve(&clues)))
    } else {
        warn(format_args!(
            "gave up after {}",
            counted(search.counters().steps, "step")
        ));
        Ok(Status::Unsettled)
    }
}

/// The input's one puzzle. There is none if it is damaged, which reading has reported.
fn only_puzzle(source: Source) -> Result<Option<Grid>, Failure> {
    let mut first = None;
    source.read(|event| {
        let Event::Puzzle(puzzle, _) = event else {
            return Ok(());
        };
        if first.is_some() {
            return Err(Failure::SeveralPuzzlesToTrace);
        }
        first = Some(puzzle.map(|puzzle| puzzle.clues));
        Ok(())
    })?;
    Ok(first.flatten())
}

/// Writes the step that `search` has just taken. One that changes no cell is only a comment.
fn write_step(step: Step, search: &Search, out: &mut impl Write) -> io::Result<()> {
    match step {
        Step::Placed(placement) => write_move(placement.cell, placement.digit.get(), out)?,
        Step::TookBack(placement) => write_move(placement.cell, 0, out)?,
        _ => {}
    }
    let caption = search.caption();
    writeln!(
        out,
        "# {}",
        &caption[..caption.floor_char_boundary(MAX_CAPTION_BYTES)]
    )
}

fn write_move(cell: Cell, digit: u8, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{} {} {digit} ", cell.row() + 1, cell.column() + 1)
}
