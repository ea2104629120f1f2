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

    /// The clues, with the solution as entries: the only one or, where the verdict is open, the setter's.
    pub(super) fn solved(&self, verdict: &Verdict<Board>) -> Option<Sheet> {
        let solution = match verdict {
            Verdict::Unique(solution) => *solution.filling(),
            Verdict::Unknown | Verdict::GaveUp => self.sheet.variant().presentation().solution?,
            _ => return None,
        };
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
    /// Nothing is said: the grid is to be filled in by hand, or the verdict is open.
    Unrated,
}

impl Difficulty {
    pub fn of(clues: impl Into<Board>) -> Self {
        let clues = clues.into();
        Self::by(&clues, &solver::solve_within(&clues, &mut Budget::full()))
    }

    pub(super) fn by(clues: &Board, verdict: &Verdict<Board>) -> Self {
        match verdict {
            Verdict::Unique(_) => Self::Level(logic::level_of(clues)),
            Verdict::Multiple if clues.is_blank() => Self::Unrated,
            Verdict::Multiple => Self::SeveralSolutions,
            Verdict::Unsolvable | Verdict::Clash => Self::NoSolution,
            Verdict::GaveUp | Verdict::Unknown => Self::Unrated,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(&capitalised(level)),
            Self::SeveralSolutions => f.write_str("Several solutions"),
            Self::NoSolution => f.write_str("No solution"),
            Self::Unrated => Ok(()),
        }
    }
}
