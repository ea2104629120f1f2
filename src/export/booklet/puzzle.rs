//! One puzzle of a booklet, and what is printed about it.

use std::fmt;

use crate::export::paragraph::trimmed;
use crate::game::{Sheet, Square};
use crate::logic::{self, Level};
use crate::solver::{self, Budget, Verdict};
use crate::text::capitalised;
use crate::variant::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its place in its collection, from 1, by which its solution is found.
    pub number: u64,
    /// It may be empty.
    pub title: String,
    /// All that is printed in the grid. `Sheet::of(&clues)` leaves a player's progress out.
    pub sheet: Sheet,
}

impl Puzzle {
    /// A puzzle that is printed alone needs no number.
    pub(super) fn heading(&self, is_alone: bool) -> String {
        let title = trimmed(&self.title);
        match (title.is_empty(), is_alone) {
            (true, true) => "Sudoku".into(),
            (true, false) => format!("Puzzle {}", self.number),
            (false, true) => title,
            (false, false) => format!("{}. {title}", self.number),
        }
    }

    /// The clues, with the solution as entries, if there is exactly one.
    pub(super) fn solved(&self) -> Option<Sheet> {
        let solution = solver::solve_within(&self.sheet.clues(), &mut { Budget::FULL });
        let solution = solution.solution()?;
        Some(Sheet::from_fn(self.sheet.variant(), |cell| {
            match self.sheet[cell] {
                clue @ Square::Clue(_) => clue,
                _ => solution.get(cell).map_or(Square::EMPTY, Square::Entry),
            }
        }))
    }
}

/// A puzzle's level, or why it has none. It displays as the label beside the puzzle's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Level(Level),
    SeveralSolutions,
    NoSolution,
    /// A grid with no clues, which is printed to be filled in by hand.
    Blank,
}

impl Difficulty {
    pub fn of(clues: impl Into<Board>) -> Self {
        let clues = &clues.into();
        match solver::solve_within(clues, &mut { Budget::FULL }) {
            Verdict::GaveUp | Verdict::Unknown => Self::Blank,
            Verdict::Unique(_) => Self::Level(logic::level_of(clues)),
            Verdict::Multiple if clues.filled().is_empty() => Self::Blank,
            Verdict::Multiple => Self::SeveralSolutions,
            Verdict::Unsolvable | Verdict::Clash => Self::NoSolution,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(&capitalised(level)),
            Self::SeveralSolutions => f.write_str("Several solutions"),
            Self::NoSolution => f.write_str("No solution"),
            Self::Blank => Ok(()),
        }
    }
}
