//! `trace`: a watchable algorithm's steps, as text that the window replays.

use std::io::{self, Write};

use super::arguments;
use super::frame::UNREADABLE_RULES;
use super::source::{Event, Source};
use super::{Failure, Status, warn};
use crate::board::Cell;
use crate::format::{Clues, Puzzle, line_of};
use crate::search::{Search, Step, Trace};
use crate::solver::Verdict;
use crate::text::{counted, printable};

pub fn run(arguments: &arguments::Trace, out: &mut impl Write) -> Result<Status, Failure> {
    let Some(puzzle) = only_puzzle(Source::open(arguments.input.as_slice())?)? else {
        return Ok(Status::BadInput);
    };
    let clues = puzzle.clues.board();
    let verdict = arguments.solver.verdict(&clues);
    if verdict == Verdict::Unknown {
        warn(format_args!("the puzzle has no trace. {UNREADABLE_RULES}"));
        return Ok(Status::Unsettled);
    }
    let mut search = arguments.search.start(arguments.algorithm, &clues);
    let line = line_of(&clues, &puzzle.title);
    writeln!(out, "{}", Trace::header(&line, arguments.algorithm))?;
    while search.counters().steps < arguments.search.max_steps
        && let Some(step) = search.step()
    {
        write_step(step, &search, out)?;
    }
    if search.outcome().is_some() {
        Ok(Status::of(&verdict))
    } else {
        warn(format_args!(
            "gave up after {}",
            counted(search.counters().steps, "step")
        ));
        Ok(Status::Unsettled)
    }
}

/// The input's one puzzle. There is none if it is damaged, which reading has reported.
fn only_puzzle(source: Source) -> Result<Option<Puzzle<Clues>>, Failure> {
    let mut first = None;
    source.read(|event| {
        let Event::Puzzle(puzzle, _) = event else {
            return Ok(());
        };
        if first.is_some() {
            return Err(Failure::SeveralPuzzlesToTrace);
        }
        first = Some(puzzle.cloned());
        Ok(())
    })?;
    Ok(first.flatten())
}

/// Writes the step that `search` has just taken. One that changes no cell is only a comment.
fn write_step(step: Step, search: &Search, out: &mut impl Write) -> io::Result<()> {
    let to_move = |cell: Cell, digit| format!("{} {} {digit} ", cell.row() + 1, cell.column() + 1);
    let mut line = match step {
        Step::Placed(placement) => to_move(placement.cell, placement.digit.get()),
        Step::TookBack(placement) => to_move(placement.cell, 0),
        _ => String::new(),
    };
    let room = Trace::MAX_LINE_BYTES - line.len().max("1 2 3 ".len()) - "# \n".len();
    let caption = printable(&search.caption());
    line += "# ";
    line += &caption[..caption.floor_char_boundary(room)];
    writeln!(out, "{line}")
}
