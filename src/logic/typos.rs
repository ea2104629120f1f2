//! Which of a puzzle's possible typos is the likeliest.

use super::{Level, rate_up_to};
use crate::board::Candidate;
use crate::variant::Board;

/// Sorts changes of one clue that each make the solution unique. A digit that is one key from the
/// right one comes first, and then the change that gives the easiest puzzle, as most that
/// people type in are easy.
pub(crate) fn likeliest_first(clues: &Board, repairs: &[Candidate]) -> Vec<Candidate> {
    let mut sorted = repairs.to_vec();
    sorted.sort_by_cached_key(|&Candidate { cell, digit }| {
        let is_near = clues
            .get(cell)
            .is_some_and(|typed| typed.get().abs_diff(digit.get()) == 1);
        let grade = rate_up_to(&clues.with(cell, Some(digit)), Level::Hard.ceiling());
        (!is_near, grade.is_none(), grade.map(|grade| grade.peak))
    });
    sorted
}
