//! Where an explanation starts: at the clues, or where a player stands.

use std::fmt;

use super::path::Choose;
use super::{Path, Position, explain, techniques};
use crate::board::{Candidate, Candidates};
use crate::solver::{self, Budget, GaveUp};
use crate::variant::Board;

/// What a player must put right before any step can follow. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This entry leads to no solution.
    WrongDigit(Candidate),
    /// This cell's notes lack this digit, which belongs there.
    LostDigit(Candidate),
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit(entry) => {
                write!(
                    f,
                    "A mistake: the {entry} leads to no solution, so erase it."
                )
            }
            Self::LostDigit(note) => {
                write!(f, "A slip: nothing rules out the {note}, so put it back.")
            }
        }
    }
}

/// A puzzle, and the steps that are left of it.
#[derive(Clone, Debug)]
pub struct Start {
    /// The puzzle's clues.
    pub clues: Board,
    /// What had to be put right before the steps could begin.
    pub mistakes: Vec<Mistake>,
    /// The steps.
    pub path: Path,
}

impl Start {
    /// A puzzle that nobody has begun.
    pub fn of(clues: impl Into<Board>) -> Self {
        let clues = clues.into();
        Self {
            path: explain(&clues),
            mistakes: Vec::new(),
            clues,
        }
    }

    /// Whether a player has made an entry or ruled out a candidate, rightly or not.
    pub fn is_begun(&self) -> bool {
        let position = self.path.position();
        !self.mistakes.is_empty()
            || position.grid != self.clues
            || position.candidates != self.clues.candidates()
    }
}

/// The steps from where a player stands, each as [`hint`](fn@super::hint) would give it. The notes
/// count as they do there. Clues with no solution, or that the solver gives up on, get the steps of [`explain`].
///
/// # Errors
///
/// The player's first mistake.
pub fn explain_from(
    clues: impl Into<Board>,
    entries: impl Into<Board>,
    notes: &Candidates,
) -> Result<Path, Mistake> {
    path_from(&clues.into(), &entries.into(), notes, &mut Budget::full())
}

pub(super) fn path_from(
    clues: &Board,
    entries: &Board,
    notes: &Candidates,
    budget: &mut Budget,
) -> Result<Path, Mistake> {
    match judge(clues, entries, notes, budget) {
        Ok(path) => Ok(path),
        Err(Obstacle::Mistake(mistake)) => Err(mistake),
        Err(Obstacle::Unsolvable) => Ok(Path::of(clues, Ok(Vec::new()))),
        Err(Obstacle::GaveUp) => Ok(Path::of(clues, Err(GaveUp))),
    }
}

/// Why the steps cannot start where a player stands.
enum Obstacle {
    Mistake(Mistake),
    Unsolvable,
    GaveUp,
}

impl From<GaveUp> for Obstacle {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

fn judge(
    clues: &Board,
    entries: &Board,
    notes: &Candidates,
    budget: &mut Budget,
) -> Result<Path, Obstacle> {
    let entries = Board::from_fn(clues.variant(), |cell| {
        entries.get(cell).filter(|_| clues.get(cell).is_none())
    });
    let grid = Board::from_fn(clues.variant(), |cell| {
        clues.get(cell).or(entries.get(cell))
    });
    let mut position = Position::new(&grid);

    let mut solutions = solver::solutions_within(clues, 2, budget)?;
    let wrong = match &solutions[..] {
        [] => return Err(Obstacle::Unsolvable),
        [only] => {
            // A uniqueness technique may swap entries only if the clues alone have one solution.
            position = position.with_clues(clues);
            entries.differences(only)
        }
        _ => {
            solutions = solver::solutions_within(&grid, 2, budget)?;
            let judged = solver::wrong_entries(clues, &entries, budget)?;
            judged.ok_or(Obstacle::Unsolvable)?.1
        }
    };
    if let Some(entry) = entries.digits().find(|entry| wrong.contains(entry.cell)) {
        return Err(Obstacle::Mistake(Mistake::WrongDigit(entry)));
    }
    position.unique = solutions.len() == 1;
    let mut solution = solutions.pop().ok_or(Obstacle::Unsolvable)?;

    // With several solutions, notes are right as long as they leave one of them. So `solution`
    // changes whenever a cell's notes exclude it, to one that all the notes so far allow.
    let mut unnoted = Candidates::EMPTY;
    for cell in position.open.filter(|cell| !notes[cell].is_empty()) {
        unnoted[cell] = position.digits() - notes[cell];
        if let Some(digit) = solution.get(cell)
            && !notes[cell].contains(digit)
        {
            let other = if position.unique {
                None
            } else {
                solver::solutions_without(&grid, &unnoted, 1, budget)?.pop()
            };
            let lost = Mistake::LostDigit(Candidate::new(cell, digit));
            solution = other.ok_or(Obstacle::Mistake(lost))?;
        }
        for candidate in Candidate::within(cell, unnoted[cell]) {
            position.eliminate(candidate);
        }
    }

    let choose: Choose = if *notes == Candidates::EMPTY {
        techniques::easiest_of_all
    } else {
        techniques::next_with_notes
    };
    Ok(Path::new(position, Some(solution), choose))
}
