//! Where an explanation starts: at the clues, or where a player stands.

use std::fmt;

use super::path::Choose;
use super::{Path, Position, explain, techniques};
use crate::board::{Candidate, Candidates, DigitSet, Grid};
use crate::solver;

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
    pub clues: Grid,
    /// What had to be put right before the steps could begin.
    pub mistakes: Vec<Mistake>,
    /// The steps.
    pub path: Path,
}

impl Start {
    /// A puzzle that nobody has begun.
    pub fn of(clues: &Grid) -> Self {
        Self {
            clues: *clues,
            mistakes: Vec::new(),
            path: explain(clues),
        }
    }

    /// Whether a player has made an entry or ruled out a candidate, rightly or not.
    pub fn is_begun(&self) -> bool {
        let position = self.path.position();
        !self.mistakes.is_empty()
            || position.grid != self.clues
            || position.candidates != Candidates::of(&self.clues)
    }
}

/// The steps from where a player stands, each as [`hint`](fn@super::hint) would give it. The notes
/// count as they do there. Clues with no solution get the steps of [`explain`].
///
/// # Errors
///
/// The player's first mistake.
pub fn explain_from(clues: &Grid, entries: &Grid, notes: &Candidates) -> Result<Path, Mistake> {
    let wrong = solver::wrong_entries(clues, entries).unwrap_or_default();
    if let Some(entry) = entries.digits().find(|entry| wrong.contains(entry.cell)) {
        return Err(Mistake::WrongDigit(entry));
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
        return Ok(explain(clues));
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
                None => return Err(Mistake::LostDigit(Candidate::new(cell, digit))),
            }
        }
        for unnoted in Candidate::within(cell, DigitSet::ALL - notes[cell]) {
            position.eliminate(unnoted);
        }
    }

    let choose: Choose = if *notes == Candidates::EMPTY {
        techniques::easiest_of_all
    } else {
        techniques::next_with_notes
    };
    Ok(Path::new(position, Some(solution), choose))
}
