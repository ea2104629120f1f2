//! `minimise`: each puzzle with no clue or rule to spare, one a line.

use std::io::Write;

use super::arguments::PuzzleOptions;
use super::chunks::{Framing, Item, each_puzzle};
use super::{Failure, Status, json};
use crate::design::minimised;
use crate::format::line_of;
use crate::generate::Symmetry;
use crate::solver::{GaveUp, Verdict, solve_within};

/// The most puzzles in one job.
const MAX_CHUNK: usize = 64;

pub fn run(arguments: &PuzzleOptions, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let framing = Framing::Lines {
        damaged: "invalid\n",
    };
    each_puzzle(arguments, framing, MAX_CHUNK, out, |item, page| {
        let (clues, budget) = (item.clues(), &mut arguments.solver.budget());
        let title = match item {
            Item::Packed(_) => "",
            Item::Whole(puzzle) => &puzzle.title,
        };
        let minimal = match solve_within(&clues, budget) {
            Verdict::Unique(solution) => minimised(&clues, &solution, Symmetry::None, budget)
                .map_err(|GaveUp| Verdict::GaveUp),
            verdict => Err(verdict),
        };
        match minimal {
            Ok(minimal) => page.print(line_of(&minimal, title)),
            Err(verdict) => {
                page.note(Status::Unsettled);
                page.print(json::coarse_verdict(&verdict));
            }
        }
        page.print("\n");
    })
}
