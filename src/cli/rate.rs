//! `rate`: each puzzle's rating, level and hardest technique, with tabs between them.

use std::fmt::Display;
use std::io::Write;

use super::arguments::PuzzleOptions;
use super::chunks::{Framing, Item, each_puzzle};
use super::pipeline::Page;
use super::{Failure, Status, json};
use crate::format::line_of;
use crate::logic::{self, Grade, Technique};
use crate::solver::{self, Verdict};

/// The most puzzles in one job.
const MAX_CHUNK: usize = 64;

const FRAMING: Framing = Framing::Lines {
    damaged: "invalid\t-\t-\t-\n",
};

pub fn run(arguments: &PuzzleOptions, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    each_puzzle(
        arguments,
        FRAMING,
        MAX_CHUNK,
        out,
        |item, page| match item {
            Item::Packed(clues) => {
                let grade = logic::rate(clues).ok_or_else(|| solver::solve(clues));
                print(clues, grade, page);
            }
            Item::Whole(puzzle) => {
                let clues = puzzle.clues.board();
                let grade = match arguments.solver.verdict(&clues) {
                    Verdict::Unique(solution) => {
                        Ok(logic::grade_solved(clues.clone(), || solution.clone()))
                    }
                    verdict => Err(verdict),
                };
                print(line_of(&clues, &puzzle.title), grade, page);
            }
        },
    )
}

fn print<Solution>(puzzle: impl Display, grade: Result<Grade, Verdict<Solution>>, page: &mut Page) {
    match grade {
        Ok(grade) => {
            let rating = grade.rating().map_or("-".into(), |it| it.to_string());
            let level = grade.level();
            let hardest = grade.hardest.map_or("-", Technique::id);
            page.print(format!("{puzzle}\t{rating}\t{level}\t{hardest}\n"));
        }
        Err(verdict) => {
            page.note(Status::Unsettled);
            let verdict = json::coarse_verdict(&verdict);
            page.print(format!("{puzzle}\t-\t{verdict}\t-\n"));
        }
    }
}
