//! The next thing to tell a player: a mistake, or a step.

use std::cell::{Cell, RefCell};

use super::proof::{Cancelled, Watch, unwatched};
use super::start::path_from;
use super::{Deduction, Mistake};
use crate::board::{Candidate, Candidates};
use crate::solver::Budget;
use crate::variant::Board;

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The clues have no solution, so there is nothing to find.
    Unsolvable,
    /// The solver ran out of its budget, so the entries cannot be judged.
    GaveUp,
    /// This entry leads to no solution.
    WrongDigit(Candidate),
    /// This cell's notes lack this digit, which belongs there.
    LostDigit(Candidate),
    /// The easiest step, and the candidates that it starts from. A game takes it as
    /// [`Move::Enter`](crate::game::Move::Enter) or, if it places nothing, as
    /// [`Move::Eliminate`](crate::game::Move::Eliminate).
    Step(Box<Deduction>, Box<Candidates>),
    /// The board is solved.
    Solved,
}

/// The player's first mistake or, with none, the easiest step from where they stand.
///
/// A cell's notes count as its candidates. A cell without notes has all that the board allows. A
/// player's notes may be mere jottings, so for a game pass [`Sheet::candidates`]. Once there are any
/// notes, a single comes before every other step. For a fresh puzzle, pass an empty board and
/// [`Candidates::EMPTY`].
///
/// [`Sheet::candidates`]: crate::game::Sheet::candidates
pub fn hint(clues: impl Into<Board>, entries: impl Into<Board>, notes: &Candidates) -> Hint {
    unwatched(|watch| hint_watched(clues, entries, notes, watch))
}

/// [`hint`], with a watch that sees the progress of the solver, and of any search for a proof by cases.
///
/// # Errors
///
/// If the watch cancels it.
pub fn hint_watched(
    clues: impl Into<Board>,
    entries: impl Into<Board>,
    notes: &Candidates,
    watch: Watch,
) -> Result<Hint, Cancelled> {
    next_hint(&clues.into(), &entries.into(), notes, watch)
}

fn next_hint(
    clues: &Board,
    entries: &Board,
    notes: &Candidates,
    watch: Watch,
) -> Result<Hint, Cancelled> {
    let (shared, is_cancelled) = (RefCell::new(&mut *watch), Cell::new(false));
    let go_on = || {
        is_cancelled.set(shared.borrow_mut()(0.0).is_break());
        !is_cancelled.get()
    };
    let mut path = match path_from(clues, entries, notes, &mut Budget::full().watched(&go_on)) {
        _ if is_cancelled.get() => return Err(Cancelled),
        Err(Mistake::WrongDigit(entry)) => return Ok(Hint::WrongDigit(entry)),
        Err(Mistake::LostDigit(note)) => return Ok(Hint::LostDigit(note)),
        Ok(path) if path.gave_up() => return Ok(Hint::GaveUp),
        Ok(path) if path.solution.is_none() => return Ok(Hint::Unsolvable),
        Ok(path) => path,
    };
    let candidates = path.position().candidates;
    Ok(match path.next_watched(watch)? {
        Some(step) => Hint::Step(Box::new(step), Box::new(candidates)),
        None => Hint::Solved,
    })
}
