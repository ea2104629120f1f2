//! `rate`: each puzzle's rating, level and hardest technique, with tabs between them.

use std::io::Write;

use super::arguments::PuzzleOptions;
use super::chunks::{Framing, each_puzzle};
use super::pipeline::Page;
use super::{Failure, Status};
use crate::board::Grid;
use crate::logic::{self, Technique};
use crate::solver;

/// The most puzzles in one job.
const MAX_CHUNK: usize = 64;

const FRAMING: Framing = Framing::Lines {
    damaged: "invalid\t-\t-\t-\n",
};

pub fn run(arguments: &PuzzleOptions, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    each_puzzle(arguments, FRAMING, MAX_CHUNK, out, print)
}

fn print(clues: &Grid, page: &mut Page) {
    if let Some(grade) = logic::rate(clues) {
        let rating = grade.rating;
        let level = grade.level();
        let hardest = grade.hardest.map_or("-", Technique::id);
        page.print(format!("{clues}\t{rating}\t{level}\t{hardest}\n"));
    } else {
        let solutions = if solver::is_solvable(clues) {
            "multiple"
        } else {
            "none"
        };
        page.note(Status::Unsettled);
        page.print(format!("{clues}\t-\t{solutions}\t-\n"));
    }
}
