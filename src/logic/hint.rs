//! The next thing to tell a player: a mistake, or a step.

use super::proof::find::with_proof;
use super::proof::{Cancelled, Watch, unwatched};
use super::{Deduction, Path, Position, techniques};
use crate::board::{Candidate, Candidates, DigitSet, Grid};
use crate::solver;

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The clues have no solution, so there is nothing to find.
    Unsolvable,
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
/// notes, a single comes before every other step. For a fresh puzzle, pass [`Grid::EMPTY`] and
/// [`Candidates::EMPTY`].
///
/// [`Sheet::candidates`]: crate::game::Sheet::candidates
pub fn hint(clues: &Grid, entries: &Grid, notes: &Candidates) -> Hint {
    unwatched(|watch| hint_watched(clues, entries, notes, watch))
}

/// [`hint`], with a watch that sees the progress of any search for a proof by cases.
///
/// # Errors
///
/// If the watch cancels it.
pub fn hint_watched(
    clues: &Grid,
    entries: &Grid,
    notes: &Candidates,
    watch: Watch,
) -> Result<Hint, Cancelled> {
    let Some(wrong) = solver::wrong_entries(clues, entries) else {
        return Ok(Hint::Unsolvable);
    };
    if let Some(entry) = entries.digits().find(|entry| wrong.contains(entry.cell)) {
        return Ok(Hint::WrongDigit(entry));
    }

    let grid = Grid::from_fn(|cell| clues.get(cell).or(entries.get(cell)));
    let mut solutions = solver::solutions(&grid, 2);
    let mut position = Position {
        unique: solutions.len() == 1,
        ..Position::new(&grid)
    };
    // A uniqueness technique may swap entries only if the clues alone have one solution.
    if solver::solutions(clues, 2).len() == 1 {
        position = position.with_clues(clues);
    }
    let Some(mut solution) = solutions.pop() else {
        return Ok(Hint::Unsolvable);
    };

    // With several solutions, notes are right as long as they leave one of them. So `solution`
    // changes whenever a cell's notes exclude it, to one that all the notes so far allow.
    let mut allowed = Candidates::from_fn(|_| DigitSet::ALL);
    for cell in position.open.iter() {
        if notes[cell].is_empty() {
            continue;
        }
        allowed[cell] = notes[cell];
        if let Some(digit) = solution.get(cell)
            && !notes[cell].contains(digit)
        {
            match solver::solution_within(&grid, &allowed) {
                Some(other) => solution = other,
                None => return Ok(Hint::LostDigit(Candidate::new(cell, digit))),
            }
        }
        for unnoted in Candidate::within(cell, DigitSet::ALL - notes[cell]) {
            position.eliminate(unnoted);
        }
    }

    let candidates = position.candidates;
    let step = if *notes == Candidates::EMPTY {
        techniques::easiest_of_all(&position)
    } else {
        techniques::next_with_notes(&position)
    };
    if let Some(step) = step {
        let step = with_proof(&position, step);
        return Ok(Hint::Step(Box::new(step), Box::new(candidates)));
    }
    Ok(
        match Path::new(position, Some(solution)).next_watched(watch)? {
            Some(step) => Hint::Step(Box::new(step), Box::new(candidates)),
            None => Hint::Solved,
        },
    )
}
